# From the root of the checkout: docker build -f docker/Dockerfile -t feedmill .

FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /build
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dlauncher package && rm -r target/launcher/build

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --user-group --home-dir /var/lib/feedmill --shell /usr/sbin/nologin feedmill \
    && install -d -o feedmill -g feedmill /var/lib/feedmill /var/lib/feedmill/data
COPY --from=build /build/target/launcher /opt/feedmill
RUN /opt/feedmill/bin/feedmill-warm

USER 10001:10001
WORKDIR /var/lib/feedmill
VOLUME /var/lib/feedmill/data

# The script becomes the JVM, so SIGTERM reaches it.
ENTRYPOINT ["/opt/feedmill/bin/feedmill"]
CMD ["run"]
