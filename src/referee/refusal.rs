//! Why something that a person asked for was not done.

use crate::game::notation::Unreadable;
use crate::game::{BadRules, Illegal, Misplaced, Size};
use crate::model::{ChannelId, PlayerId, Shots, Timestamp};
use crate::store::Fault;

/// A player's mistake. It changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Yourself,
    AnotherBot,
    NotAMember(PlayerId),
    ServersOnly,
    /// Discord did not say what kind of place this is, so who can see it is not known.
    UnknownPlace,
    /// A challenge in the player's own DMs with the bot.
    NobodyHere,
    /// Nobody else would see the game.
    Hidden,
    /// The person may not write in this channel.
    ReadOnly,
    /// A game outside is played in this channel, of this server if it is in one.
    OnlyInItsChat(Option<i64>, ChannelId),
    /// The person has queued as much CPU-heavy work as they may.
    Busy,
    TooManyTournaments(usize),
    TooManyGames(usize),
    TooManyChallenges {
        most: usize,
        until: Timestamp,
    },
    /// The player has an unanswered challenge to this opponent, or to anyone.
    AlreadyChallenging(Option<PlayerId>),
    AlreadyChallengedBy(PlayerId),
    JustDeclined {
        by: PlayerId,
        until: Timestamp,
    },
    Banned,
    /// Banned here, or takes no challenges. Which of the two is nobody else's business.
    Unavailable(PlayerId),
    /// Games are started in these channels only.
    WrongChannel(Vec<ChannelId>),
    /// The server allows no other way to show shots.
    ShotsLocked(Shots),
    OpponentGone,
    /// The player chose to resign before the first shot, and one has been fired since.
    ShotFiredMeanwhile,
    BanningBot,
    NotAdmin,
    NotEventManager,
    NotReferee,
    SeasonOver,
    /// The present season is this one, and the one that was asked for has not begun.
    NoSuchSeason(u32),
    /// A season was named together with another period.
    SeasonAndPeriod,
    /// The season's ratings are being counted again after a void.
    Recounting,
    /// Neither a game nor a player was named.
    VoidWhat,
    NoRatedGame,
    /// The game is open, unrated or voided already.
    NotRated,
    PastSeason,
    NoRatedGames(PlayerId),
    InNoTournament(PlayerId),
    InNoTie(PlayerId),
    AlreadyBanned(PlayerId),
    NotBanned(PlayerId),
    /// The role is @everyone, or one that only Discord can give.
    UnusableRole,
    /// The role has a permission that the admin who chose it does not.
    RoleTooPowerful,
    /// The name is empty, or longer than this.
    TournamentName(usize),
    TournamentStarted,
    TournamentOver,
    TournamentFull,
    TooFewEntrants,
    AlreadyEntered,
    NotEntered,
    Kicked,
    OnlyOwnHistory,
    OwnChallenge,
    /// The challenge is for this player alone.
    NotInvited(PlayerId),
    NotYourChallenge,
    AlreadyAccepted,
    ChallengeClosed,
    NotAccepted,
    /// The person does not play in this game.
    Bystander,
    NoGame,
    NoSuchGame,
    NoNextGame,
    /// The player has not begun that day's puzzle, or has erased their data since.
    NoAttempt,
    /// The button was drawn for an earlier turn or draft.
    OutOfDate,
    /// A button that this release does not know.
    UnknownButton,
    UnknownCommand,
    SalvoFull(usize),
    CallOffOffered,
    NoCallOffOffer,
    /// An offer to call the game off has been withdrawn in this turn.
    CallOffWithdrawn,
    /// The player has acted since the question was asked.
    QuestionSpent,
    AlreadyShared,
    /// The bot cannot post in this channel, or the person may not.
    CannotPost(ChannelId),
    BankRange,
    ClockRange,
    NoFinishedGame,
    NoShots,
    NoFiles,
    NotOver,
    RematchAsked,
    BadRules(BadRules),
    Illegal(Illegal),
    /// With the board that the text was read for, if any.
    Unreadable(Unreadable, Option<Size>),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Does not print the refusal, which may tell of a ship.
    #[error("refused")]
    Refused(Refusal),
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl<T: Into<Refusal>> From<T> for Error {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<BadRules> for Refusal {
    fn from(cause: BadRules) -> Self {
        Self::BadRules(cause)
    }
}

impl From<Illegal> for Refusal {
    fn from(cause: Illegal) -> Self {
        Self::Illegal(cause)
    }
}

impl From<Misplaced> for Refusal {
    fn from(cause: Misplaced) -> Self {
        Self::Illegal(cause.into())
    }
}

impl From<Unreadable> for Refusal {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause, None)
    }
}

pub(super) fn refuse_if(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Err(refusal) } else { Ok(()) }
}

/// For work on several games or tournaments: one that has ended meanwhile, or is unreadable, must
/// not stop the rest. Says whether the work was done.
pub(super) fn skip_refusals(outcome: Result<()>) -> Result<bool, Fault> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Error::Refused(_) | Error::Fault(Fault::Unreadable(_))) => Ok(false),
        Err(Error::Fault(fault)) => Err(fault),
    }
}
