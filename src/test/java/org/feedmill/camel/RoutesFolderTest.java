package org.feedmill.camel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.camel.component.file.remote.SftpEndpoint;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Camel makes of the files in a routes folder. */
class RoutesFolderTest {
    private Site site;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        site = new Site(folder);
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    @Test
    void everyValueOfAFeedTakesPlaceholders() throws IOException {
        site.write("routes/numbers/other.yaml", "parser: {columns: [{name: n}]}");
        site.feed("numbers", """
                from: file:~/in
                to: file:~/out
                template: "{{env:FEEDMILL_UNSET:other}}.yaml"
                settle: "{{env:FEEDMILL_UNSET:0s}}"
                duplicates: "{{env:FEEDMILL_UNSET:allow}}"
                doneFile: "{{env:FEEDMILL_UNSET:}}"
                """, Site.NUMBERS);
        site.drop("a.csv", "n\n1");
        site.drop("b.csv", "n\n1");

        assertThat(Command.run("check", site.routes()).exit()).isZero();
        assertThat(site.runOnce().err()).isEmpty();

        assertThat(site.contents("out")).containsExactly("{\"n\":\"1\"}\n", "{\"n\":\"1\"}\n");
    }

    @Test
    void aFeedThatIsOffMayLackTheNameOfItsTemplate() throws IOException {
        site.feed("requires: FEEDMILL_UNSET\ntemplate: '{{env:FEEDMILL_UNSET}}'\nto: file:~/out", Site.NUMBERS);

        assertThat(Command.run("check", site.routes()).exit()).isZero();
    }

    @Test
    void aSettingWithNoValueCountsAsAbsent() throws IOException {
        site.settings("lease:\nconsole:\n  port:\n  token: '{{env:FEEDMILL_UNSET:}}'");

        try (Runner runner = new Runner(site.routes(), site.heard::of)) {
            assertThat(runner.console().orElseThrow().port()).isEqualTo(8480);
            assertThat(runner.console().orElseThrow().token()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"RAW(a&b+c%7Z)", "RAW(a%25b)", "RAW(a)b%41%25)", "RAW{a)&b%41}", "RAW{a}b%41$1}"})
    void aRawPasswordStaysAsItIs(String raw) throws IOException {
        site.feed("to: 'sftp://ann@127.0.0.1/out?password=" + raw + "&binary=true'", Site.NUMBERS);

        assertThat(site.start().camel().getEndpoints())
                .filteredOn(SftpEndpoint.class::isInstance)
                .extracting(
                        endpoint -> ((SftpEndpoint) endpoint).getConfiguration().getPassword())
                .containsExactly(raw.substring("RAW(".length(), raw.length() - 1));
    }

    @Test
    void aRouteMayReadAFileThatAFeedSendsItTwice() throws IOException {
        String rejects = "n" + ("\n" + "x".repeat(100)).repeat(3000);
        site.feed("to: file:~/out\nerrors: direct:errors", Site.NUMBERS).drop("a.csv", rejects + "\n1");
        site.write(
                "routes/own.camel.yaml",
                "- from: {uri: 'direct:errors', steps: [{to: 'file:~/first'}, {to: 'file:~/second'}]}");

        site.start();

        site.heard.awaitImport(1);
        assertThat(site.contents("second")).isEqualTo(site.contents("first")).contains(rejects + "\n");
    }

    @Test
    void aRouteWithTheNameOfAFeedIsAMistake() throws IOException {
        site.feed("to: file:~/out", Site.NUMBERS);
        site.write("routes/own.camel.yaml", "- route: {id: numbers, from: {uri: 'direct:a', steps: [{to: 'log:a'}]}}");

        Command command = site.runOnce();

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.err()).contains("numbers");
    }

    @Test
    void anErrorOfTheJvmInOneImportIsThatFilesAlone() throws IOException {
        site.feed("to: file:~/out", Site.NUMBERS).drop("a.csv", "n\n1");
        site.heard.onceAt("converted", _ -> {
            throw new NoClassDefFoundError("com/example/Missing");
        });

        site.start();

        assertThat(site.heard.awaitFailure("com/example/Missing")).contains("a.csv", "will be tried again");
        assertThat(site.heard.awaitImport(1).file()).isEqualTo("a.csv");
    }
}
