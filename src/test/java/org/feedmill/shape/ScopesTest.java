package org.feedmill.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.feedmill.shape.Shapes.ORDERS;
import static org.feedmill.shape.Shapes.inside;
import static org.feedmill.shape.Shapes.template;

import java.util.List;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;

class ScopesTest {
    private static final String ORDERED = "id,region\n1,N\n2,S\n3,N\n\norder,sku,qty\n1,A,1\n3,A,2\n2,B,4\n";
    private static final String BATCHES = """
            parser:
              records:
                - name: batch
                  columns: [{is: B}, {name: company}]
                  records:
                    - {name: entry, columns: [{is: E}, {name: amount, type: integer}]}
                    - {name: control, occurs: 1, columns: [{is: C}, {name: amount, type: integer}]}
            """;
    private static final String BATCHED = "B,x\nE,1\nC,1\nB,y\nE,20\nC,20\n";

    @Test
    void aMatchTiesTwoDatasetsForTheAggregatesOfTheWholeShape() {
        String shape = """
                <g f:group="orders by region">{sum(lines.qty)}</g><s f:each="orders">{sum(lines.qty)}/{count(lines where lines.qty = id)}</s>
                <o f:each="orders" f:if="false"><l f:each="lines" f:match="order = id"/></o>""";

        assertThat(inside(Conversion.of(template(ORDERS, shape), ORDERED)))
                .isEqualTo("<g>3</g><g>4</g><s>1/1</s><s>4/1</s><s>2/0</s>");
    }

    @Test
    void anAggregateFollowsAMatchOfATableWithItself() {
        String shape =
                "<e f:each=\"rows\" n=\"{count(rows)}\"><e f:each=\"rows\" f:match=\"boss = id\" f:if=\"false\"/></e>";

        assertThat(inside(Conversion.of(
                        template("parser: {columns: [{name: id}, {name: boss}]}\n", shape), "id,boss\na,\nb,a\nc,a\n")))
                .isEqualTo("<e n='2'/><e n='0'/><e n='0'/>");
    }

    @Test
    void aRecordThatOccursOnceInItsParentIsOneValueOnlyThere() {
        assertThat(inside(Conversion.of(template(BATCHES, "<e f:each=\"entry\">{control.amount}</e>"), BATCHED)))
                .isEqualTo("<e>1</e><e>20</e>");
        for (String shape : List.of("{control.amount}", "<g f:group=\"batch by company\">{control.amount}</g>")) {
            assertThat(Conversion.of(template(BATCHES, shape), BATCHED).said()).contains("is not one value here");
        }
    }

    @Test
    void theChildrenOfARecordThatIsLeftOutAreRejectedAndCountInNoTotal() {
        String parser = BATCHES
                + "errors: {maxRejected: 9}\nconverter: [{dataset: batch, from: batch, where: \"company = 'x'\"}, {dataset: entry, from: entry}]\n";

        Conversion conversion = Conversion.of(
                template(parser, "<t>{sum(entry.amount)}</t><b f:each=\"batch\"><e f:each=\"entry\">{amount}</e></b>"),
                BATCHED);

        assertThat(inside(conversion)).isEqualTo("<t>1</t><b><e>1</e></b>");
        assertThat(conversion.errors()).containsExactly("5 no-match");
    }

    @Test
    void aRowThatIsRejectedTakesNoOtherWithItThroughAnAggregate() {
        String shape =
                "<o f:each=\"orders\" x=\"{8 / min(lines.qty)}\"><l f:each=\"lines\" f:match=\"order = id\">{4 / qty}</l></o>";

        Conversion conversion =
                Conversion.of(template(ORDERS, shape), "id,region\n1,N\n\norder,sku,qty\n1,A,0\n1,B,2\n");

        assertThat(inside(conversion)).isEqualTo("<o x='4'><l>2</l></o>");
        assertThat(conversion.errors()).containsExactly("5 bad-value");
    }

    @Test
    void aFieldOfAGroupsRowsIsNeverThatOfTheRowAround() {
        String shape = "<c f:each=\"control\"><g f:group=\"entry by batch.company\">{amount}</g></c>";

        assertThat(Conversion.of(template(BATCHES, shape), BATCHED).said()).contains("Write control.amount");
    }

    @Test
    void aJoinThatIsWrittenAsAConditionIsRefusedPastTheLimit() {
        String template = template(ORDERS, "<o f:each=\"orders\"><l f:each=\"lines\" f:if=\"order = id\"/></o>")
                + "limits: {compared: 100}";

        assertThat(Conversion.of(
                                template,
                                "id,region" + "\n1,N".repeat(200) + "\n\norder,sku,qty" + "\n2,A,1".repeat(200))
                        .said())
                .contains("refused", "Join the rows by match", "limits.compared");
    }

    @Test
    void neitherAKeyOfAGroupNorOneOfAnObjectIsAnExpression() {
        assertThat(Conversion.of(template(ORDERS, "<g f:group=\"orders by upper(region)\"/>"), ORDERED)
                        .said())
                .contains("in a rule");
        assertThat(Conversion.of(ORDERS + "output: {format: json, shape: {$each: orders, '{region}': 1}}", ORDERED)
                        .said())
                .contains("a key is fixed text");
    }
}
