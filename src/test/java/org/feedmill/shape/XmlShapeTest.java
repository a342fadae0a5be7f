package org.feedmill.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.feedmill.shape.Shapes.ORDERS;
import static org.feedmill.shape.Shapes.SALES;
import static org.feedmill.shape.Shapes.SOLD;
import static org.feedmill.shape.Shapes.inside;
import static org.feedmill.shape.Shapes.template;

import java.io.ByteArrayInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlShapeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <a f:each="rows" f:sort="price desc, qty desc">{qty}</a>                  | <a>5</a><a>4</a><a>1</a><a>20</a><a>3</a>
            <a f:each="rows" f:sort="city" f:if="index > 3" n="{index}">{line}</a>    | <a n='4'>3</a><a n='5'>5</a>
            <a f:each="rows" f:sort="if(sku = ',', 0, -qty)" f:if="qty > 4">{qty}</a> | <a>20</a><a>5</a>
            <a f:group="rows by city" c="{city}">{sum(rows.qty * price)}</a>          | <a c='Oslo'>52.50</a><a c='Rome'>20</a><a>10.0</a>
            <a f:group="rows by price" f:if="count(rows) > 1">{price}</a>             | <a>2.50</a>
            <a f:group="rows by city" f:sort="sum(qty) desc">{join('+', rows.sku)}</a> | <a>B</a><a>A+C+A</a><a>A</a>
            <a f:group="rows by sku"><b f:group="rows by city">{max(qty)}</b></a>     | <a><b>5</b><b>4</b></a><a><b>20</b></a><a><b>3</b></a>
            <a f:each="rows" f:if="qty = 1">{sum(rows.qty where rows.sku = sku)}/{sum(rows.qty)}</a> | <a>10/33</a>
            <a f:each="rows" f:if="qty = 3">{sum(rows.qty where rows.line &lt;= line)}</a> | <a>24</a>
            <a>{count(rows where qty > 3)} {min(rows.sku)} {file.name}</a>            | <a>3 A input.csv</a>
            <a f:each="rows" f:if="qty = 3" p="{price}" q="({price})"><p u="x">{price}</p></a> | <a q='()'/>
            <a>{{x}} <b>y</b> <!-- z --><![CDATA[<]]></a>                             | <a>{x} <b>y</b> &lt;</a>
            <x:a xmlns:x="urn:x" x:k="1"><b xmlns="urn:y"><c xmlns=""/></b></x:a>     | <x:a xmlns:x='urn:x' x:k='1'><b xmlns='urn:y'><c xmlns=''/></b></x:a>
            """)
    void aShapeGivesItsXml(String shape, String expected) {
        assertThat(inside(Conversion.of(template(SALES, shape), SOLD))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <a f:each="row"/>                                       | Did you mean 'rows'?
            <a f:eatch="rows"/>                                     | Did you mean 'f:each'?
            <a f:each="rows">{skew}</a>                             | Did you mean 'sku'?
            <a>{sku}</a>                                            | first(rows.sku)
            <a f:group="rows by city">{sku}</a>                     | make it a key of the group
            <a f:group="rows"/>                                     | a dataset and its keys
            <a f:sort="sku"/>                                       | needs f:each or f:group
            <a f:each="rows"><b f:each="rows" f:match="qty = sku"/></a> | could never match
            <a f:each="rows" f:match="qty > 1"/>                    | Use 'if' for other conditions
            <a f:each="rows">{count(rows where qty > 1)}</a>        | Write rows.qty
            <a>{sum(rows)}</a>                                      | needs a field
            <a>{sum(row.qty)}</a>                                   | Did you mean 'rows'?
            <a f:if="1 < 2"/>                                       | Write < as &lt;
            <g:a/>                                                  | the prefix 'g' is not declared
            <a g:each="rows"/>                                      | the prefix 'g' is not declared
            """)
    void aMistakeIsToldWithItsLine(String shape, String words) {
        Conversion conversion = Conversion.of(template(SALES, "\n" + shape), SOLD);

        assertThat(conversion.exit()).isEqualTo(2);
        assertThat(conversion.said()).contains("line 7:", words);
    }

    @Test
    void layoutIsLeftOutAndIndentAddsItsOwn() {
        String shape =
                "\n  <a f:each=\"rows\" f:if=\"qty = 1\">\n    <b>\n      {sku}\n    </b>\n    <c>x<d/></c>\n  </a>\n";

        assertThat(Conversion.of(template(SALES, shape, "indent: true"), SOLD).text("document.xml"))
                .isEqualTo("<r>\n  <a>\n    <b>A</b>\n    <c>x<d/></c>\n  </a>\n</r>\n");
    }

    @Property(seed = "1", tries = 60)
    void anyTextComesBackFromAParser(@ForAll("texts") String text, @ForAll("encodings") String encoding)
            throws Exception {
        String template = template(
                        "parser: {trim: false, columns: [{name: t}]}\ntokenizer: {cellSeparator: ','}\n",
                        "<a f:each=\"rows\" t=\"{t}\">{t}</a>",
                        "encoding: " + encoding)
                .replace("declaration: false", "");
        byte[] xml = Conversion.of(template, "t\n\"x" + text.replace("\"", "\"\"") + "\"")
                .files()
                .get("document.xml");

        org.w3c.dom.Node parsed = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml))
                .getFirstChild()
                .getFirstChild();
        assertThat(parsed.getTextContent()).isEqualTo("x" + text);
        assertThat(parsed.getAttributes().item(0).getNodeValue()).isEqualTo("x" + text);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "<",
                        "]]>",
                        "&amp;",
                        "\"",
                        "'",
                        "\r",
                        "\n",
                        "\t",
                        "ż",
                        "¥",
                        "~",
                        "\uFFFD",
                        "😀",
                        "{t}",
                        "plain text")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<String> encodings() {
        return Arbitraries.of("UTF-8", "UTF-16", "US-ASCII", "windows-1250", "Shift_JIS");
    }

    @Test
    void aForbiddenCharacterRejectsItsRowOnlyIfItIsShown() {
        Conversion conversion = Conversion.of(
                template(SALES, "<a f:each=\"rows\" f:if=\"city\">{sku}</a>"),
                "city,sku,qty,price\n\1,A,1,1\nx,B\uFFFF,1,1\n");

        assertThat(inside(conversion)).isEqualTo("<a>A</a>");
        assertThat(conversion.errors()).containsExactly("3 sku bad-value");
    }

    @Test
    void aRowWhoseExpressionFailsIsRejectedAndCountsInNoTotal() {
        Conversion conversion = Conversion.of(
                template(SALES, "<n>{count(rows)}</n><a f:each=\"rows\">{6 / qty}</a>"),
                "city,sku,qty,price\na,A,0,1\nb,B,x,1\nc,C,2,1\n");

        assertThat(inside(conversion)).isEqualTo("<n>1</n><a>3</a>");
        assertThat(conversion.errors()).containsExactly("2 bad-value", "3 qty bad-value");
        assertThat(conversion.text("rejects.csv")).isEqualTo("city,sku,qty,price\na,A,0,1\nb,B,x,1\n");
    }

    @Test
    void aFaultInAGroupRejectsItsRowsAndOneOutsideAnyRefusesTheFile() {
        String rows = "city,sku,qty,price\na,A,1,1\nb,B,2,1\na,C,-1,1\n";

        assertThat(Conversion.of(template(SALES, "<a f:group=\"rows by city\">{2 / sum(qty)}</a>"), rows)
                        .errors())
                .containsExactly("2 bad-value", "4 bad-value");
        assertThat(Conversion.of(template(SALES, "{1 / (sum(rows.qty) - 2)}"), rows)
                        .exit())
                .isEqualTo(4);
    }

    @Test
    void aggregatesCoverTheRowsThatAreMatchedInside() {
        String shape = """
                <g f:group="orders by region" n="{count(lines)}"><o f:each="orders" q="{sum(lines.qty)}">
                <s f:group="lines by sku" f:match="order = id">{sku}{sum(lines.qty)}</s></o></g>""";

        assertThat(inside(Conversion.of(
                        template(ORDERS, shape),
                        "order,sku,qty\n1,A,1\n3,A,2\n1,B,4\n2,A,8\n1,A,16\n\nid,region\n1,N\n2,S\n3,N\n4,S\n")))
                .isEqualTo(
                        "<g n='4'><o q='21'><s>A17</s><s>B4</s></o><o q='2'><s>A2</s></o></g><g n='1'><o q='8'><s>A8</s></o><o q='0'/></g>");
    }

    @Test
    void rowsWithNoAcceptedParentAreRejectedButNotThoseOfAHiddenOne() {
        String shape =
                "<n>{count(lines)}</n><o f:each=\"orders\" f:if=\"region\" x=\"{6 / id}\"><l f:each=\"lines\" f:match=\"order = id\">{sku}</l></o>";

        Conversion conversion = Conversion.of(
                template(ORDERS, shape),
                "id,region\n1,N\n2,\n0,N\n,N\n\norder,sku,qty\n1,A,1\n2,B,1\n0,C,1\n,D,1\n9,E,1\n");

        assertThat(inside(conversion)).isEqualTo("<n>2</n><o x='6'><l>A</l></o><o/>");
        assertThat(conversion.errors())
                .containsExactly("4 bad-value", "10 order no-match", "11 order no-match", "12 order no-match");
        assertThat(conversion.report().get("datasets").toString()).isEqualTo("{\"orders\":3,\"lines\":2}");
    }

    @Test
    void aTableCanBeMatchedWithItself() {
        String shape = """
                <e f:each="rows" f:if="boss = null" id="{id}"><e f:each="rows" f:match="boss = id" id="{id}">
                <e f:each="rows" f:match="boss = id" id="{id}"/></e></e>""";

        assertThat(inside(Conversion.of(
                        template("parser: {columns: [{name: id}, {name: boss}]}\n", shape), "id,boss\nc,b\na,\nb,a\n")))
                .isEqualTo("<e id='a'><e id='b'><e id='c'/></e></e>");
    }

    @Test
    void recordsNestAndKnowTheirAncestorsAndTheFile() {
        String parser = """
                parser:
                  fileValues: [{name: stem, fileName: '^(\\w+)'}]
                  records:
                    - {name: head, occurs: 1, columns: [{is: H}, {name: sender}]}
                    - name: batch
                      columns: [{is: B}, {name: company}]
                      records: [{name: entry, columns: [{is: E}, {name: amounts, type: integer, repeat: rest}]}]
                """;
        String shape = """
                <h>{head.sender} {file.stem}</h>
                <c f:group="batch by company" n="{count(entry)}"><e f:each="entry" of="{batch.company}" sum="{sum(amounts)}">
                <v f:each="amounts" i="{index}">{amounts}</v></e></c>""";

        assertThat(inside(Conversion.of(template(parser, shape), "H,me\nB,x\nE,1,2\nB,y\nB,x\nE,3\n")))
                .isEqualTo(
                        "<h>me input</h><c n='2'><e of='x' sum='3'><v i='1'>1</v><v i='2'>2</v></e><e of='x' sum='3'><v i='1'>3</v></e></c><c n='0'/>");
    }

    @Test
    void aModelsFormatShowsInXml() {
        String parser = SALES
                + "converter: [{dataset: d, model: [{name: price, type: decimal, format: '0.000'}, {name: qty}]}]\n";

        assertThat(inside(Conversion.of(
                        template(parser, "<a f:each=\"d\" f:if=\"qty = '1'\" p=\"{price} kr\">{price}</a>"), SOLD)))
                .isEqualTo("<a p='2.500 kr'>2.500</a>");
    }

    @Test
    void anAggregateThatGoesThroughAllRowsForEachIsRefused() {
        String template = template(SALES, "<a f:each=\"rows\">{count(rows where rows.line &lt; line)}</a>")
                + "limits: {compared: 100}";

        assertThat(Conversion.of(template, "city,sku,qty,price" + "\na,b,1,1".repeat(300))
                        .said())
                .contains("refused", "limits.compared");
    }

    @Test
    void flatXmlHasItemsAndNamesThatXmlAllows() {
        String template =
                "parser: {header: false, columns: [{name: order no}, {name: 2nd}, {name: v, repeat: 2}]}\noutput: {format: xml}";

        assertThat(Conversion.of(template, "a&b,,,x\n").text("rows.xml")).isEqualTo("""
                <?xml version="1.0" encoding="UTF-8"?>
                <rows>
                <row><order_no>a&amp;b</order_no><v><item/><item>x</item></v></row>
                </rows>
                """);
    }
}
