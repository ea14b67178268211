services:
  theorycrab:
    build: .
    restart: unless-stopped
    # Replies under way get 20 seconds to finish.
    stop_grace_period: 30s
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it in .env}
      THEORYCRAB_HTTP: ${THEORYCRAB_HTTP:-0.0.0.0:9090}
      THEORYCRAB_LOG_FORMAT: ${THEORYCRAB_LOG_FORMAT:-json}
      # Left empty in .env, these would otherwise fall outside the volume.
      DATABASE_URL: ${DATABASE_URL:-sqlite:///data/theorycrab.db}
      THEORYCRAB_DATA: ${THEORYCRAB_DATA:-/data/packs}
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - data:/data
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/$${THEORYCRAB_HTTP##*:} && printf 'GET /health HTTP/1.0\r\n\r\n' >&3 && grep -q ' 200 ' <&3
      start_period: 60s

  # Only with COMPOSE_PROFILES=postgres. docs/database.md has the lines for .env.
  postgres:
    profiles: [postgres]
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: theorycrab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=theorycrab]
      interval: 5s
      start_period: 60s

volumes:
  data:
  postgres:
