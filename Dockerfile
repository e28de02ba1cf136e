# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:26 AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The package's own install step builds the sources, which are copied later so that this layer is cached.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3 @prisma/engines
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
# For Prisma's migration engine.
RUN apt-get update && apt-get install -y --no-install-recommends openssl ca-certificates \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json /app/prisma.config.js ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN ln -s /app/dist/src/cli/index.js /usr/local/bin/tomekeeper && install -d -o node -g node /data

ENV NODE_ENV=production DATA_DIR=/data MONITOR_PORT=9464
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s --timeout=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MONITOR_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tomekeeper"]
CMD ["serve"]
