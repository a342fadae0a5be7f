package org.feedmill.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;

class OutputTest {
    private static final String NOTES = "parser: {columns: [{name: id, type: integer, unique: true}, {name: note}]}\n";

    @Property(seed = "3", tries = 60)
    void anyTextIsWhatJacksonReadsBack(@ForAll("texts") List<String> texts) {
        String name = "a \"long\" key with a \\ in it";
        Conversion result = Conversion.of(
                "tokenizer: {cellSeparator: ','}\nparser: {header: false, trim: false, columns: [{name: '" + name
                        + "'}]}",
                texts.stream()
                        .map(text -> '"' + text.replace("\"", "\"\"") + "\"\n")
                        .collect(Collectors.joining()));

        assertThat(result.text("rows.ndjson")
                        .lines()
                        .map(line -> Conversion.parse(line).get(name).asString()))
                .containsExactlyElementsOf(texts);
    }

    @Provide
    Arbitrary<List<String>> texts() {
        return Arbitraries.strings()
                .withCharRange('\0', '\u007f')
                .withChars("\"\\ż日\u2028")
                .withCharRange('a', 'z')
                .ofMinLength(1)
                .ofMaxLength(300)
                .list()
                .ofMinSize(1)
                .ofMaxSize(30);
    }

    @Test
    void aJsonArrayIsWholeWithNoRowsOrWithRowsLeftOut() {
        String template = NOTES + "output: {format: json}";

        assertThat(Conversion.parse(Conversion.of(template, "id,note\n").text("rows.json")))
                .hasToString("[]");
        assertThat(Conversion.parse(Conversion.of(template, "id,note\n1\n2,a\n2,b\n3,\n3,c\n")
                        .text("rows.json")))
                .hasToString("[{\"id\":2,\"note\":\"a\"},{\"id\":3,\"note\":null}]");
    }

    @Test
    void csvDefusesFormulasAndCountsThoseDelivered() {
        String input = "id|note\n1|=1+1\n2|-2.5\n3|-2+3\n4|a;@b\n5|\"say \"\"hi\"\"\"\n1|=again\n";

        Conversion result = Conversion.of(NOTES + "output: {format: csv}", input);

        assertThat(result.text("rows.csv"))
                .isEqualTo("id,note\n1,'=1+1\n2,-2.5\n3,'-2+3\n4,\"a;@b\"\n5,\"say \"\"hi\"\"\"\n");
        assertThat(result.report().get("defusedFormulas").asInt()).isEqualTo(2);
        assertThat(Conversion.of(NOTES + "output: {format: csv, formulas: keep}", input)
                        .text("rows.csv"))
                .contains("1,=1+1");
    }

    @Test
    void aLoneNullIsNotAnEmptyLineInCsv() {
        assertThat(Conversion.of("parser: {columns: [{name: a}]}\noutput: {format: csv}", "a,b\n,1\n")
                        .text("rows.csv"))
                .isEqualTo("a\n\"\"\n");
    }
}
