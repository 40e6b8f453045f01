# From the top of the checkout, with DISCORD_TOKEN in .env:
#   docker compose -f deploy/compose.yaml up --detach --build
name: battleship

services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      METRICS_ADDR: 0.0.0.0:9100
    ports:
      - 127.0.0.1:9100:9100
    volumes:
      - data:/data
    # The bot waits out outages by itself, so a start that keeps failing needs a person.
    restart: on-failure:10
    # The bot takes at most 8 seconds to finish what is in flight.
    stop_grace_period: 15s
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9100/healthz"]
      interval: 30s
      timeout: 5s
      start_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
