# docker compose -f deploy/compose.yaml up --build
name: gridjudge
services:
  gridjudge:
    build: ..
    image: gridjudge:0.4.0
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      GRIDJUDGE_DRAIN_DELAY: "5"
      # The delay, then the longest wait for a worker and the longest work.
      GRIDJUDGE_SHUTDOWN_TIMEOUT: "13"
      GRIDJUDGE_LOG_FORMAT: json
      # With no value, these are passed on only if the shell has them.
      GRIDJUDGE_TOKEN:
      GRIDJUDGE_CORS_ORIGIN:
    # Compose would otherwise kill it after 10 s.
    stop_grace_period: 20s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    cpus: 2
    mem_limit: 512m
    restart: unless-stopped
