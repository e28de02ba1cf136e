# Tomekeeper on Postgres. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    # Unlike the default driver, this one rotates.
    logging: { driver: local }
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
      DATABASE_URL: postgresql://tomekeeper:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/tomekeeper
      PRIVACY_URL: ${PRIVACY_URL:-}
      CONTACT_URL: ${CONTACT_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-info}
      BACKUPS: ${BACKUPS:-}
      BACKUP_DAYS: ${BACKUP_DAYS:-}
      BACKUP_MAX_MB: ${BACKUP_MAX_MB:-}
    volumes:
      - bot-data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    logging: { driver: local }
    restart: unless-stopped
    environment:
      POSTGRES_USER: tomekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start briefly runs a server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tomekeeper]
      interval: 5s
      retries: 20

volumes:
  bot-data:
  postgres-data:
