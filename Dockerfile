FROM node:22-bookworm-slim AS build
WORKDIR /opt/deathpost
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY src src
COPY web web
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /opt/deathpost
COPY --from=build /opt/deathpost/package.json ./
COPY --from=build /opt/deathpost/node_modules node_modules
COPY --from=build /opt/deathpost/dist dist
RUN chmod +x dist/cli/main.js \
  && ln -s /opt/deathpost/dist/cli/main.js /usr/local/bin/deathpost \
  && install -d -o node -g node -m 700 /data /backups
ENV NODE_ENV=production DEATHPOST_HOST=0.0.0.0 DEATHPOST_DATA=/data DEATHPOST_BACKUP_DIR=/backups
USER node
VOLUME ["/data", "/backups"]
EXPOSE 4000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["deathpost", "health"]
ENTRYPOINT ["deathpost"]
CMD ["serve"]
