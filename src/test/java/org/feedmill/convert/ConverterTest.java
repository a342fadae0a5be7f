package org.feedmill.convert;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;

class ConverterTest {
    private static final String CALLS = """
            parser:
              columns:
                - {name: me, type: integer}
                - {name: peer, type: integer}
                - {name: way}
                - {name: day, type: date}
                - {name: clock, type: duration}
            converter:
              - dataset: calls
                model: connection
                rules:
                  - {set: [source, target], direction: way, incoming: in, self: me, other: peer}
                  - {set: at, combine: [day, clock], zone: Europe/Warsaw}
                  - {set: amount, value: 1.10}
            """;
    private static final String HEADER = "me,peer,way,day,clock\n";

    @Test
    void makesConnections() {
        assertThat(Conversion.of(CALLS, HEADER + "1,2,IN,2024-12-31,25:10:00\n1,3,out,2024-07-01,60\n")
                        .rows("calls"))
                .containsExactly(
                        "{'source':'2','target':'1','at':'2025-01-01T01:10:00+01:00','duration':null,'amount':1.10,'kind':null}",
                        "{'source':'1','target':'3','at':'2024-07-01T00:01:00+02:00','duration':null,'amount':1.10,'kind':null}");
    }

    @Test
    void reportsEveryFaultOfARowButNoneThatOnlyFollowsFromAnother() {
        Conversion result = Conversion.of(
                CALLS, HEADER + "1,,out,never,60\n1,2,,2024-03-31,2:30:00\n1,2,in,,60\n1,2,in,9999-12-31,24:00:00\n");

        assertThat(result.errors())
                .containsExactly(
                        "2 day bad-value",
                        "2 target missing-value",
                        "3 way missing-value",
                        "3 at ambiguous-time",
                        "4 at missing-value",
                        "5 at bad-value");
    }

    @Test
    void aFieldHidesItsColumnInItsOwnDatasetOnlyAndARowHasOneFate() {
        Conversion result = Conversion.of("""
                parser: {columns: [{name: date, type: date}, {name: amount, type: integer}, {name: ref}]}
                converter:
                  - dataset: notes
                    rules: [{set: old, from: amount}, {set: amount, value: 007}, {set: new, from: amount}]
                  - {dataset: money, from: rows, model: transaction, rules: [{set: account, from: ref}]}
                """, "date,amount,ref\n2024-01-02,5,A\n2024-01-03,,B\n");

        assertThat(result.rows("notes"))
                .containsExactly("{'date':'2024-01-02','amount':'007','ref':'A','old':5,'new':'007'}");
        assertThat(result.rows("money"))
                .containsExactly(
                        "{'date':'2024-01-02','amount':5,'currency':null,'account':'A','counterparty':null,'description':null}");
    }
}
