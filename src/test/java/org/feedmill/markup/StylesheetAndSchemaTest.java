package org.feedmill.markup;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IOFunction;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StylesheetAndSchemaTest {
    private static final String SCHEMA = """
            <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">%s
              <xs:element name="rows"><xs:complexType><xs:sequence>
                <xs:element name="row" maxOccurs="unbounded"><xs:complexType><xs:sequence>
                  <xs:element name="n" type="xs:byte"/>
                </xs:sequence></xs:complexType></xs:element>
              </xs:sequence></xs:complexType></xs:element>
            </xs:schema>""";

    /** A variable with the text of a stylesheet that copies its input. */
    private static final String COPYING =
            "<xsl:variable name='copy' static='yes' select=\"'&lt;a xsl:version=&quot;3.0&quot; xmlns:xsl=&quot;http://www.w3.org/1999/XSL/Transform&quot;>&lt;xsl:copy-of select=&quot;.&quot;/>&lt;/a>'\"/>";

    @TempDir
    Path folder;

    private Path own;

    @BeforeEach
    void setUp() throws IOException {
        own = Files.createDirectory(folder.resolve("own folder"));
        Files.writeString(own.resolve("s.xsd"), SCHEMA.formatted(""));
    }

    private void stylesheet(String top, String body) throws IOException {
        Files.writeString(
                own.resolve("s.xsl"),
                "<xsl:stylesheet version='3.0' xmlns:xsl='http://www.w3.org/1999/XSL/Transform'>\n" + top
                        + "<xsl:template match='/'>" + body + "</xsl:template></xsl:stylesheet>");
    }

    private Command convert(String output, String input) throws IOException {
        Path template = Files.writeString(
                own.resolve("t.yaml"), Site.NUMBERS + "\noutput: {format: xml, declaration: false, " + output);
        Command command = Command.run("convert", "-t", template, Files.writeString(folder.resolve("a.csv"), input));
        assertThat(command.err()).doesNotContain("\tat ");
        return command;
    }

    @Test
    void aSchemaErrorNamesTheRowAndThePath() throws IOException {
        assertThat(convert("xsd: s.xsd}", "n\n1").out()).isEqualTo("<rows><row><n>1</n></row></rows>\n");

        Command command = convert("xsd: s.xsd}", "n\n1\n300\n2\n400");

        assertThat(command.exit()).isEqualTo(4);
        assertThat(command.out()).isEmpty();
        assertThat(command.err().lines().filter(line -> line.contains("invalid-output")))
                .satisfiesExactly(
                        error -> assertThat(error).contains("\"line\":3", "breaks s.xsd at /rows/row/n", "'300'"),
                        error -> assertThat(error).contains("\"line\":5"));
    }

    @Test
    void theSchemaChecksWhatTheStylesheetMakes() throws IOException {
        stylesheet("", "<rows><row><n><xsl:value-of select='sum(//n)'/></n></row></rows>");

        assertThat(convert("xslt: s.xsl, xsd: s.xsd}", "n\n300\n-200").out())
                .isEqualTo("<rows><row><n>100</n></row></rows>");
        assertThat(convert("xslt: s.xsl, xsd: s.xsd}", "n\n100\n100").err()).contains("invalid-output", "'200'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "just text",
                "<rows><row><n>1</n></row></rows>more",
                "<rows><row><n>1</n></row></rows><rows><row><n>1</n></row></rows>"
            })
    void aResultThatIsNoDocumentBreaksAnySchema(String result) throws IOException {
        stylesheet("", result);

        assertThat(convert("xslt: s.xsl, xsd: s.xsd}", "n\n1").err()).contains("invalid-output", "refused");
    }

    @Test
    void aSchemaErrorNamesItsAttribute() throws IOException {
        Files.writeString(
                own.resolve("s.xsd"),
                "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='a'><complexType><attribute name='k' type='byte'/></complexType></element></schema>");

        assertThat(convert("xsd: s.xsd, shape: '<a k=\"{sum(rows.n)}\"/>'}", "n\n300")
                        .err())
                .contains("attribute 'k'");
    }

    @Test
    void aStylesheetHasItsOwnOutputAndMayReadFilesBesideIt() throws IOException {
        Files.writeString(own.resolve("a b.xml"), "<x>near</x>");
        Files.writeString(
                own.resolve("more.xsl"),
                "<xsl:stylesheet version='1.0' xmlns:xsl='http://www.w3.org/1999/XSL/Transform'><xsl:output method='text'/></xsl:stylesheet>");
        stylesheet(
                "<xsl:include href='more.xsl'/>",
                "<xsl:value-of select=\"doc('a%20b.xml'), unparsed-text('a%20b.xml'), count(document('')/*)\"/>");

        assertThat(convert("xslt: s.xsl}", "n\n1").out()).isEqualTo("near <x>near</x> 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <xsl:message terminate='yes'>no rows for me</xsl:message> | 4 | line 2 of s.xsl: no rows for me
            <xsl:value-of select='1 idiv count(//x)'/>                | 4 | has stopped
            <xsl:apply-templates select='.'/><a/>                     | 4 | has stopped
            <xsl:valu-of/>                                            | 2 | line 2 of s.xsl
            <a>                                                       | 2 | the stylesheet s.xsl has a fault
            """)
    void aStylesheetsFaultIsTold(String body, int exit, String words) throws IOException {
        stylesheet("", body);

        Command command = convert("xslt: s.xsl}", "n\n1");

        assertThat(command.exit()).isEqualTo(exit);
        assertThat(command.err()).contains(words);
    }

    @Test
    void tooLargeAnInputForAStylesheetIsRefused() throws IOException {
        stylesheet("", "<a/>");

        assertThat(convert("xslt: s.xsl}\nlimits: {xslt: 4 KiB}", "n" + "\n1".repeat(100))
                        .err())
                .contains("too-large", "limits.xslt");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "|<xsl:copy-of select=\"doc('WHERE')\"/>",
                "|<xsl:copy-of select=\"document('WHERE')\"/>",
                "|<xsl:copy-of select=\"unparsed-text('WHERE')\"/>",
                "|<xsl:copy-of select=\"unparsed-text-lines('WHERE')\"/>",
                "|<xsl:copy-of select=\"json-doc('WHERE')\"/>",
                "|<xsl:copy-of select=\"collection('WHERE/..')\"/>",
                "|<xsl:source-document href='WHERE'><xsl:copy-of select='.'/></xsl:source-document>",
                "|<xsl:copy-of select=\"parse-xml('&lt;!DOCTYPE a [&lt;!ENTITY e SYSTEM &quot;WHERE&quot;>]>&lt;a>&amp;e;&lt;/a>')\"/>",
                "|<xsl:copy-of select=\"transform(map{'stylesheet-location': 'WHERE', 'source-node': .})?output\"/>",
                "|<xsl:copy-of select=\"transform(map{'stylesheet-text': $copy, 'source-location': 'WHERE'})?output\"/>",
                "|<xsl:copy-of select=\"transform#1(map{'stylesheet-text': $copy, 'source-location': 'WHERE'})?output\"/>",
                "|<xsl:copy-of select=\"function-lookup(QName('http://www.w3.org/2005/xpath-functions', concat('trans', 'form'[current-date() = current-date()])), 1)(map{'stylesheet-text': $copy, 'source-location': 'WHERE'})?output\"/>",
                "|<xsl:evaluate xpath=\"'transform($m)?output'\"><xsl:with-param name='m' select=\"map{'stylesheet-text': $copy, 'source-location': 'WHERE'}\"/></xsl:evaluate>",
                "<xsl:variable name='v' static='yes' select=\"string(transform(map{'stylesheet-text': $copy, 'source-location': 'WHERE'})?output)\"/>|<xsl:copy-of select='$v'/>",
                "<xsl:variable name='v' static='yes' select=\"string(function-lookup(QName('http://www.w3.org/2005/xpath-functions', 'transform'), 1)(map{'stylesheet-text': $copy, 'source-location': 'WHERE'})?output)\"/>|<xsl:copy-of select='$v'/>",
                "<xsl:variable name='v' static='yes' select=\"string(doc('WHERE'))\"/>|<xsl:copy-of select='$v'/>",
                "|<xsl:result-document href='WHERE'>changed</xsl:result-document>",
                "<xsl:import href='WHERE'/>|<xsl:apply-imports/>"
            })
    void aStylesheetReachesNothingOutsideItsFolder(String parts) throws IOException {
        String outside = "<a xsl:version='1.0' xmlns:xsl='http://www.w3.org/1999/XSL/Transform'>private</a>";
        assertConfined(outside, where -> {
            String[] both = parts.replace("WHERE", where).split("\\|", 2);
            stylesheet(COPYING + both[0], both[1]);
            return convert("xslt: s.xsl}", "n\n1");
        });
    }

    @Test
    void aSchemaReachesNothingOutsideItsFolder() throws IOException {
        String empty = "<xs:schema xmlns:xs='http://www.w3.org/2001/XMLSchema'/>";
        IOFunction<String, Command> including = where -> {
            Files.writeString(own.resolve("s.xsd"), SCHEMA.formatted("<xs:include schemaLocation='" + where + "'/>"));
            return convert("xsd: s.xsd}", "n\n1");
        };
        Files.writeString(own.resolve("near.xsd"), empty);

        assertThat(including.apply("near.xsd").err()).contains("delivered");
        assertConfined(empty, including);
    }

    /** Tries a file beside the folder, by its paths, and a server of the test's own that has the same. */
    private void assertConfined(String content, IOFunction<String, Command> reaching) throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.xml"), content);
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        server.start();
        try {
            for (String where : List.of(
                    "../outside.xml",
                    outside.toUri().toString(),
                    "http://localhost:" + server.getAddress().getPort() + "/outside.xml")) {
                Command command = reaching.apply(where);

                assertThat(command.exit()).as(where + command).isIn(2, 4);
                assertThat(command.out() + command.err()).doesNotContain("private");
            }
        } finally {
            server.stop(0);
        }
        assertThat(requests).hasValue(0);
        assertThat(outside).hasContent(content);
    }
}
