services:
  theorycrab:
    build: .
    restart: unless-stopped
    # Replies under way get 20 seconds to finish.
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it in .env}
      THEORYCRAB_SYNC: ${THEORYCRAB_SYNC:-on}
      THEORYCRAB_HTTP: 0.0.0.0:9090
      THEORYCRAB_LOG_FORMAT: json
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - data:/data
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/9090 && printf 'GET /health HTTP/1.0\r\n\r\n' >&3 && grep -q ' 200 ' <&3
      start_period: 60s

volumes:
  data:
