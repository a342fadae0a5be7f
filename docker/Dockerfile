# From the root of the checkout: docker build -f docker/Dockerfile -t feedmill .

FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml .
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dlauncher package

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --user-group --home-dir /var/lib/feedmill --shell /usr/sbin/nologin feedmill \
    && install -d -o feedmill -g feedmill /var/lib/feedmill /var/lib/feedmill/data
COPY --from=build /build/target/launcher/lib /opt/feedmill/lib
COPY --from=build /build/target/launcher/feedmill.jar /opt/feedmill/
COPY LICENSE src/main/jvm.options /opt/feedmill/
COPY routes /opt/feedmill/routes

# In the C locale the JVM cannot open a file whose name is not ASCII.
ENV LC_ALL=C.UTF-8
USER 10001:10001
WORKDIR /var/lib/feedmill
VOLUME /var/lib/feedmill/data

# No shell stands between Docker and the JVM, so SIGTERM reaches it. The options are those of ./feedmill.
ENTRYPOINT ["java", "-XX:+UseSerialGC", "-XX:+UseCondCardMark", "@/opt/feedmill/jvm.options", \
    "-Dfeedmill.home=/opt/feedmill", \
    "-cp", "/opt/feedmill/feedmill.jar:/opt/feedmill/lib/*:/opt/feedmill/plugins/*", "org.feedmill.cli.Main"]
CMD ["run"]
