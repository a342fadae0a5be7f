package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapedDeliveryTest {
    private static final String WORDS = "parser: {columns: [{name: team}, {name: word}]}\n";
    private static final String XML = WORDS + """
            output:
              format: xml
              shape: |
                <all xmlns="urn:x" xmlns:f="urn:feedmill"><n>{count(rows)}</n>
                <team f:group="rows by team" f:if="team != 'hidden'" id="{team}"><w f:each="rows">{word}</w></team></all>
            """;

    private final KafkaBroker kafka = Servers.kafka();
    private final String topic = "t" + UUID.randomUUID();
    private final String uri = "kafka:" + topic + "?brokers=" + kafka.brokers();

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
    }

    private List<String> messages() {
        return kafka.readCommitted(topic).stream()
                .map(message -> message.key() + " " + new String(message.value(), UTF_8).replace('"', '\''))
                .toList();
    }

    @Test
    void eachOutermostItemIsAMessageAndOneThatIsTooLargeIsRejectedEverywhere() throws IOException {
        site.feed("to: ['" + uri + "&maxRequestSize=2000', 'file:~/out']\nkey: team", XML)
                .drop("a.csv", "team,word\na,1\nhidden,2\nb,3\na,4\n" + "large,word\n".repeat(200));

        assertThat(site.runOnce()).asString().contains("partial, 4 accepted, 200 rejected");

        assertThat(messages())
                .containsExactlyInAnyOrder(
                        "a <team xmlns='urn:x' id='a'><w>1</w><w>4</w></team>",
                        "b <team xmlns='urn:x' id='b'><w>3</w></team>");
        assertThat(site.names("out")).singleElement().asString().endsWith(".document.xml");
        assertThat(site.contents("out").get(0)).contains("<n>4</n>").doesNotContain("large");
    }

    @Test
    void aJsonShapeGivesMessagesToo() throws IOException {
        site.feed(
                        "to: {document: '" + uri + "'}",
                        WORDS + "output: {format: json, shape: {all: {$each: rows, w: '{word}'}}}")
                .drop("a.csv", "team,word\na,1\nb,2");

        site.runOnce();

        assertThat(messages()).containsExactlyInAnyOrder("null {'w':'1'}", "null {'w':'2'}");
    }

    @Test
    void aStylesheetsResultIsOneMessage() throws IOException {
        site.write(
                "routes/numbers/s.xsl",
                "<n xsl:version='1.0' xmlns:xsl='http://www.w3.org/1999/XSL/Transform'><xsl:value-of select='count(//row)'/></n>");
        site.feed("to: " + uri, WORDS + "output: {format: xml, declaration: false, xslt: s.xsl}")
                .drop("a.csv", "team,word\na,1\nb,2");

        site.runOnce();

        assertThat(messages()).containsExactly("null <n>2</n>");
    }

    @Test
    void anotherEndpointGetsTheWholeDocument() throws IOException {
        site.write("routes/own.camel.yaml", "- from: {uri: 'direct:own', steps: [to: 'file:~/out']}");
        site.feed("to: direct:own", XML).drop("a.csv", "team,word\na,1");

        site.runOnce();

        assertThat(site.contents("out"))
                .singleElement()
                .asString()
                .startsWith("<?xml")
                .endsWith("<w>1</w></team></all>\n");
    }

    @Test
    void aKeyOrATargetThatCannotWorkIsToldAtTheStart() throws IOException {
        assertThat(site.feed("to: " + uri + "\nkey: word", XML).runOnce().err())
                .contains("feed.yaml, line 4", "each outermost item");
        assertThat(site.feed("to: 'sql:insert into t values (:#word)'", XML)
                        .runOnce()
                        .err())
                .contains("no rows for SQL");
        assertThat(site.feed("to: '{{env:FEEDMILL_NO_SUCH_TARGET:sql:insert into t values (:#word)}}'", XML)
                        .runOnce()
                        .err())
                .contains("no rows for SQL");
    }
}
