-- A player's finished games, newest first: everywhere, and in one server.
CREATE INDEX results_by_player ON results (player, ended_at);
CREATE INDEX results_by_member ON results (realm, player, ended_at);
