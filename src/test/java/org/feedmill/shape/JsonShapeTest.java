package org.feedmill.shape;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonShapeTest {
    private static Conversion convert(String format, String shape) {
        return Conversion.of(Shapes.SALES + "output:\n  format: " + format + "\n  shape: " + shape, Shapes.SOLD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            json   | {$each: rows, $if: qty = 3, p: "{price}", q: "{qty}", t: "{qty}!"}      | [{'p':null,'q':3,'t':'3!'}]
            json   | {v: 1.10, z: 007, s: "1", b: true, n: null, $$ref: x, l: [1, {a: []}]}   | {'v':1.10,'z':'007','s':'1','b':true,'n':null,'$ref':'x','l':[1,{'a':[]}]}
            json   | {a: {$if: count(rows) > 9, b: c}, d: {$if: count(rows) > 1, e: f}}       | {'d':{'e':'f'}}
            json   | {all: {$group: rows by sku, $sort: sku desc, $value: "{sku}"}}           | {'all':['C','B','A']}
            ndjson | {n: 1, all: {$group: rows by city, $if: city, c: "{city}", r: {$each: rows, q: "{qty}"}}} | {'c':'Oslo','r':[{'q':1},{'q':3},{'q':5}]};{'c':'Rome','r':[{'q':20}]}
            ndjson | {total: "{sum(rows.qty)}"}                                               | {'total':33}
            """)
    void aShapeGivesItsJson(String format, String shape, String lines) {
        assertThat(convert(format, shape).text("document." + format))
                .isEqualTo(lines.replace('\'', '"').replace(';', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            json | {$each: rows, q: {qty}} | stands in quotes
            json | {$schema: x}            | written with two
            json | <a/>                    | set format: xml
            xml  | {a: b}                  | the XML itself
            csv  | {a: b}                  | CSV has no shape
            json | &self {a: *self}        | nested more than
            """)
    void aMistakeIsTold(String format, String shape, String words) {
        assertThat(convert(format, shape).said()).contains("line 4:", words);
    }

    @Test
    void aListAloneIsAnArrayAndAnEmptyFileHasNoLines() {
        String template =
                "parser: {columns: [{name: v, type: integer, repeat: rest}]}\noutput: {shape: {$each: rows, all: '{v}'}}";

        assertThat(Conversion.of(template, "v,w\n1,2").rows("document")).containsExactly("{'all':[1,2]}");
        assertThat(Conversion.of(template, "v,w\n").rows("document")).isEmpty();
    }
}
