package org.feedmill.shape;

import org.feedmill.testing.Conversion;

/** The templates and files that the tests of shapes share. */
final class Shapes {
    static final String SALES = """
            parser: {decimalMark: ., columns: [{name: city}, {name: sku}, {name: qty, type: integer}, {name: price, type: decimal}]}
            """;
    static final String SOLD = "city,sku,qty,price\nOslo,A,1,2.50\nRome,B,20,1\nOslo,C,3,\n,A,4,2.5\nOslo,A,5,10\n";

    static final String ORDERS = """
            parser:
              tables:
                - {name: orders, columns: [{name: id, type: integer}, {name: region}]}
                - {name: lines, columns: [{name: order, type: integer}, {name: sku}, {name: qty, type: integer}]}
            """;

    private Shapes() {}

    /** A template whose XML shape is this text inside a root, with further keys for its output. */
    static String template(String parser, String inside, String... keys) {
        return parser + "output:\n  format: xml\n  declaration: false\n"
                + String.join("\n", keys).indent(2) + "  shape: |\n"
                + ("<r xmlns:f=\"urn:feedmill\">" + inside + "</r>").indent(4);
    }

    /** What the root holds, with apostrophes for quotes. */
    static String inside(Conversion conversion) {
        return conversion
                .text("document.xml")
                .replaceAll("^<r/?>|(</r>)?\n\\z", "")
                .replace('"', '\'');
    }
}
