# Not named BUILD_FROM: older Supervisors set that to a base image without Node.
ARG NODE_IMAGE=node:24.16.0-alpine3.23

FROM ${NODE_IMAGE} AS build
WORKDIR /build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY build.js tsconfig.json ./
COPY src ./src
RUN npm run build

FROM ${NODE_IMAGE}
WORKDIR /app
COPY package.json run.sh ./
COPY --from=build /build/dist ./dist
# The process starts as root, which alone can read the add-on's options, and then becomes the image's `node` user.
ENV NODE_ENV=production RUN_AS_USER=1000:1000
EXPOSE 8080
ENTRYPOINT ["sh", "/app/run.sh"]
