# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:26 AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The package's own install step builds the sources, which are copied later so that this layer is cached.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3 @prisma/engines
COPY . .
# Prisma's client names its command line and TypeScript as optional peers, which npm would otherwise keep.
RUN npm run build && npm prune --omit=dev --legacy-peer-deps --ignore-scripts
# Query compilers that the bot never loads, and SQLite's sources and object files: 80 MB in all.
RUN find node_modules/@prisma/client/runtime -name 'query_compiler_*' \
    ! -name '*fast_bg.sqlite*.mjs' ! -name '*fast_bg.postgresql*.mjs' -delete \
  && rm -rf node_modules/better-sqlite3/deps node_modules/better-sqlite3/build/Release/obj* \
    node_modules/better-sqlite3/build/Release/*.a

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma/migrations prisma/migrations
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
