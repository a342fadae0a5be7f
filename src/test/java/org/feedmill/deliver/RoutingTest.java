package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.feedmill.testing.Command;
import org.feedmill.testing.Packed;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which template reads a file, and which targets get its datasets. */
class RoutingTest {
    private static final String TWO = """
            parser: {columns: [{name: n, type: integer}]}
            converter: [{dataset: small, where: n < 10}, {dataset: large, where: n >= 10}, {dataset: all}]
            """;

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    @Test
    void eachDatasetHasItsOwnTargets() throws IOException {
        site.feed(
                        "to: {small: ['file:~/a', 'file:~/b'], large: 'file:~/b', all: []}\nreports: ['file:~/r', 'file:~/s']",
                        TWO)
                .drop("x.csv", "n\n1\n20\n");

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.contents("a")).containsExactly("{\"n\":1}\n");
        assertThat(site.contents("b")).containsExactly("{\"n\":20}\n", "{\"n\":1}\n");
        assertThat(site.contents("r"))
                .isEqualTo(site.contents("s"))
                .singleElement()
                .asString()
                .contains("\"all\" : 2");
        assertThat(Files.isSameFile(
                        site.path("a/" + site.names("a").get(0)),
                        site.path("b/" + site.names("a").get(0))))
                .isFalse();
    }

    @Test
    void aTemplateIsChosenByTheNameOfTheFileOrOfTheEntry() throws IOException {
        site.feed("to: file:~/out\ntemplate: {'n_*.csv': template.yaml, 'words?.txt': words.yaml}", Site.NUMBERS);
        site.write("routes/numbers/words.yaml", "parser: {columns: [{name: n}]}");
        site.drop("N_1.CSV.gz", Packed.gzip("n\n01".getBytes(UTF_8)));
        site.drop("other.csv", "n\n2");
        site.drop("z.zip", Packed.zip("words1.txt", "n\n01", "n_2.csv", "n\n03"));

        Command command = site.runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":3}\n", "{\"n\":\"01\"}\n");
        assertThat(command.out()).contains("other.csv: refused", "matches none of n_*.csv, words?.txt");
    }

    @Test
    void aTargetThatHasItsShareGetsNoMoreWhileAnotherIsDown() throws IOException {
        site.feed("to: ['file:~/a', 'file:~/b']", Site.NUMBERS).drop("x.csv", "n\n1");
        site.heard.onceAt("committed", feed -> {
            Files.move(site.path("b"), site.path("away"));
            site.write("b", "in the way");
        });
        site.start();
        site.heard.awaitFailure("is down");
        site.close();
        Files.delete(site.path("a/" + site.names("a").get(0)));
        Files.move(site.path("away"), site.path("b"), StandardCopyOption.REPLACE_EXISTING);

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.names("a")).isEmpty();
        assertThat(site.contents("b")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aTemplateThatChangesHalfwayThroughADeliveryHoldsIt() throws IOException {
        site.feed("to: file:~/out\nreports: file:~/reports", Site.NUMBERS).drop("x.csv", "n\n1\nx");
        site.heard.onceAt("committed", feed -> {
            Files.delete(site.path("reports"));
            site.write("reports", "in the way");
        });
        site.start();
        site.heard.awaitFailure("is down");
        site.close();
        Files.delete(site.path("reports"));
        site.write("routes/numbers/template.yaml", "parser: {columns: [{name: n}]}");

        assertThat(site.runOnce().err()).contains("is held", "template has changed");

        site.write("routes/numbers/template.yaml", Site.NUMBERS + " # as it was");
        assertThat(site.command("replay", site.idOf("held")).exit()).isEqualTo(3);
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            to: {small: 'file:~/a'}                                        | the dataset 'large' has no target
            to: {smal: 'file:~/a'}                                         | Did you mean 'small'?
            to: ['file:~/a', 'file:~/b/../a']                              | has one target twice
            to: out                                                        | must be a Camel URI
            to: 'nowhere:x'                                                | needs Camel's nowhere component
            to: 'kafka:x'                                                  | names no brokers
            to: 'kafka:x?brokers=127.0.0.1:1&valueSerializer=x'            | which Feedmill sees to itself
            to: 'kafka:x?brokers=127.0.0.1:1&broker=x'                     | has the option broker
            to: 'kafka:x?brokers=127.0.0.1:1'\\nkey: m                     | unknown field 'm'
            to: 'file:~/a'\\nkey: n                                        | no dataset goes to Kafka
            to: 'sql:insert into t values (:#m)'                           | unknown field 'm'
            to: 'sql:insert into t values (:#n)'                           | has no database
            to: 'sql:insert into t values (:#n)?dataSource=#db'            | no bean
            to: 'sql:delete from t; insert into t values (:#n)'            | several statements
            to: 'sql:insert into t values (:#n)'\\ndatabase: jdbc:none:x   | no JDBC driver
            to: 'kafka:x?brokers=127.0.0.1:1&compressionCodec=foo'         | compression.type a value
            to: 'timer:x'                                                  | cannot be a target
            to: 'file:~/a/${date:now:yyyy}'                                | in its path
            to: 'sftp://me@127.0.0.1:1/out?fileName=x'                     | unknown option 'fileName'
            to: 'file:~/a'\\ndoneFile: '${name}.ok'                        | an ending such as .ok
            to: 'file:~/a'\\nduplicates: never                             | unknown duplicates 'never'
            """)
    void aMistakeIsToldWithItsLine(String yaml, String words) throws IOException {
        Command command = site.feed(yaml.replace("\\n", "\n"), TWO).runOnce();

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.err()).contains("feed.yaml, line ", words);
    }

    @Test
    void aFeedIsOffUntilItsSettingsAreGiven() throws IOException {
        Command command = site.feed("requires: [FEEDMILL_UNSET]\nto: 'kafka:x?brokers={{env:FEEDMILL_UNSET}}'", TWO)
                .runOnce();

        assertThat(command.exit()).isZero();
        assertThat(command.out()).contains("[numbers] Off until FEEDMILL_UNSET is set");
    }

    @Test
    void onceGoesOnUntilFeedsThatFeedEachOtherAreDrained() throws IOException {
        site.feed("to: file:~/middle", Site.NUMBERS + "\noutput: {format: csv}").drop("x.csv", "n\n1");
        site.feed("first", "{from: 'file:~/middle', to: 'file:~/out', settle: 0s}", Site.NUMBERS);

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @ParameterizedTest
    @CsvSource({"file:~/in?include=*.csv,use antInclude", "log:x,cannot be a source"})
    void aMistakeInTheSourceIsTold(String from, String words) throws IOException {
        assertThat(site.feed("numbers", "{from: '" + from + "', to: 'file:~/out'}", Site.NUMBERS)
                        .runOnce()
                        .err())
                .contains(words);
    }

    @Test
    void targetsThatDifferOnlyInOptionsAreNotKnownByTheirOrder() throws IOException {
        String taking = "'language:simple?script=ok'";
        String failing = "'language:simple?script=RAW(${bodyAs(int)})'";
        site.feed("to: [" + taking + ", " + failing + "]", Site.NUMBERS).drop("a.csv", "n\n1");
        site.runOnce();

        assertThat(site.feed("to: [" + failing + ", " + taking + "]", Site.NUMBERS)
                        .runOnce()
                        .exit())
                .isEqualTo(1);
    }

    @Test
    void laterFilesWaitBehindAnEndpointsUnclearFaultUntilTenRunsHaveHeldIt() throws IOException {
        site.feed("to: 'language:simple?script=RAW(${headerAs(FeedmillFileName,int)})'", Site.NUMBERS)
                .drop("-", "n\n1");
        site.drop("2", "n\n2");
        StringBuilder said = new StringBuilder();
        for (int run = 0; run < 10 && said.indexOf("is held") < 0; run++) {
            assertThat(said).doesNotContain("delivered");
            Command command = site.runOnce();
            said.append(command.err()).append(command.out());
        }

        assertThat(said).contains("waits and will be tried again", "is held", "2: delivered");
    }

    @Test
    void aModelFileThatChangesHalfwayThroughADeliveryHoldsIt() throws IOException {
        site.write("routes/numbers/model.yaml", "[{name: n, type: integer}]");
        site.feed(
                        "to: ['file:~/out', 'language:simple?script=RAW(${bodyAs(int)})']",
                        Site.NUMBERS + "\nconverter: [{dataset: d, model: model.yaml}]")
                .drop("a.csv", "n\n1");
        site.runOnce();
        site.write("routes/numbers/model.yaml", "[{name: n}]");

        assertThat(site.runOnce().err()).contains("is held", "template has changed");
    }
}
