package org.feedmill.template;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateErrorsTest {

    private static void assertWrong(String template, String... words) {
        Conversion result = Conversion.of(template, "a\n1\n");

        assertThat(result.exit()).as(result.said()).isEqualTo(2);
        assertThat(result.said()).contains(words);
        assertThat(result.files()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: b, requird: true}                             | Did you mean 'required'?
            {name: b, type: decmal}                              | Did you mean 'decimal'?
            {name: b, scale: 2}                                  | goes with type decimal
            {name: b, name: c}                                   | stands twice
            {name: a}                                            | two columns are named 'a'
            {type: date}                                         | needs a 'name'
            b                                                    | takes keys with values
            {name: b, required: yes}                             | true or false
            {name: b, at: 0}                                     | from 1 to
            {name: b, min: 1}                                    | number, date, time or duration
            {name: b, type: integer, default: many}              | a whole number
            {name: b, type: date, min: 03/04/2024}               | only one reading
            {name: b, type: integer, min: 5, max: 1}             | no value could pass
            {name: b, type: integer, max: 5, default: 9}         | at most 5
            {name: b, type: datetime, format: "yyyyMMddHH'Z'", zone: CET} | times are UTC
            {name: b, matches: '('}                              | regular expression
            {name: b, type: enum}                                | 'values' is missing
            {name: b, type: enum, values: {x: [A], y: [a]}}      | spells two values
            {name: b, type: date, format: dd.MM}                 | has no year
            {name: b, type: date, format: yyyy-mm-dd}            | Write MM for the month
            {name: b, type: date, format: yyyy-MM-DD}            | Write dd
            {name: b, type: time, format: 'hh:mm'}               | no AM or PM
            {name: b, type: time, format: 'HH:MM'}               | Write mm for minutes
            {name: b, type: datetime, format: 'yyyy-MM-ddTHH:mm'} | between apostrophes
            {name: b, type: datetime, zone: Europe/Warsow}       | Did you mean 'Europe/Warsaw'?
            {name: b, type: date, locale: german}                | language tag
            {name: b, type: duration, format: ['m:ss', 'h:mm']}  | same cells
            """)
    void aWrongColumnNamesItsLineAndTheFix(String column, String words) {
        assertWrong("parser:\n  columns:\n    - {name: a}\n    - " + column + "\n", "template.yaml, line 4", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tokeniser: {}                                                       | Did you mean 'tokenizer'?
            tokenizer: {encoding: windws-1250}                                  | Did you mean 'windows-1250'?
            tokenizer: {cellSeparator: '\\t'}                                   | double quotes
            tokenizer: {cellSeparator: '"'}                                     | must differ
            output: {format: jsn}                                               | Did you mean 'json'?
            errors: {maxRejected: 150%}                                         | a percentage
            limits: {recordSize: huge}                                          | a size
            converter: [{dataset: ../x}]                                        | letters, digits
            converter: [{dataset: Errors}]                                      | is taken
            converter: [{dataset: x, model: conection}]                         | Did you mean 'connection'?
            converter: [{dataset: x, rules: [{set: y, from: amont}]}]           | Did you mean 'amount'?
            converter: [{dataset: x, rules: [{set: y}]}]                        | exactly one of
            converter: [{dataset: x, rules: [{set: y, combine: [amount, date]}]}] | needs type date
            converter: [{dataset: x, model: transaction}]                       | Give it type decimal
            output: {format: [csv}                                              | not valid YAML
            """)
    void aWrongSectionNamesItsLineAndTheFix(String section, String words) {
        assertWrong("parser: {columns: [{name: amount}, {name: date, type: date}]}\n" + section, "line 2", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: b, oneof: [{name: c}]}                                    | Did you mean 'oneOf'?
            {name: b, oneOf: [{name: a}]}                                    | two columns are named 'a'
            {name: b, split: '(.)(.)', parts: [{name: c}]}                   | 2 groups
            {name: b, split: '(.)'}                                          | 'parts' is missing
            {name: b, flows: {}}                                             | at least one flow
            {name: b, flows: {X: [{name: c}], Y: [{name: c, type: date}]}}   | Give both one type
            {name: b, type: enum, values: [in, out], flows: {inn: []}}       | in, out
            {name: b, flows: {X: [{name: c, repeat: rest}, {name: d}]}}      | no cell is left
            {name: b, repeat: a}                                             | a count is needed
            {name: b, repeat: -1}                                            | from 0
            {name: b, repeat: rset}                                          | Did you mean 'rest'?
            {name: b, repeat: count(rows)}                                   | cannot wait
            {name: b, is: X}                                                 | under 'records'
            {name: b, type: date, equals: a}                                 | one type
            """)
    void aWrongShapeOfRowNamesItsLineAndTheFix(String column, String words) {
        aWrongColumnNamesItsLineAndTheFix(column, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            occurs: 2..1                                      | occurs
            occurs: many                                      | 0..1
            ocurs: 1                                          | Did you mean 'occurs'?
            when: nn = '1'                                    | Did you mean 'n'?
            when: n > 1                                       | text and integer
            when: n                                           | a condition is needed
            when: entry.amount > 1                            | not one value here
            when: count(entri) > 1                            | Did you mean 'entry'?
            when: sum(entry.amont) > 1                        | Did you mean 'amount'?
            when: sum(entry) > 1                              | needs a column
            when: count(x) > 0, records: [{name: x, columns: [{is: X}]}] | only the records before
            records: [{name: entry, columns: [{is: X}]}]      | is taken
            """)
    void aWrongRecordNamesItsLineAndTheFix(String keys, String words) {
        assertWrong("""
                parser:
                  records:
                    - {name: entry, columns: [{is: E}, {name: amount, type: decimal}]}
                    - {name: end, columns: [{is: Z}, {name: n, type: integer}], %s}
                """.formatted(keys), "line 4", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            where: amount > 1                                               | 'from' is missing
            from: entri                                                     | Did you mean 'entry'?
            from: entry, drop: [amont]                                      | Did you mean 'amount'?
            from: entry, where: amount                                      | a condition is needed
            from: entry, rules: [{set: x, from: end.n}]                     | not one value here
            from: entry, rules: [{set: x, from: n}]                         | write end.n
            from: entry, rules: [{set: x, expr: y}, {set: y, value: 1}]     | 'y'
            from: entry, rules: [{set: x, expr: tags}]                      | is a list
            from: entry, rules: [{set: x, expr: count(entry where amount > 1)}] | entry.amount
            from: entry, rules: [{set: x, expr: count(entry where index < 3)}] | entry.index
            from: entry, rules: [{set: x, expr: count(tags where index < 3)}] | tags.index
            from: entry, rules: [{set: x, expr: -amount}, {set: y, expr: count(entry where x < 0)}] | the fields that rules set
            from: entry, rules: [{set: x, text: "{amount"}]                 | not closed
            from: entry, rules: [{set: x, text: "{amont}"}]                 | Did you mean 'amount'?
            from: entry, rules: [{set: x, from: amount, map: {one: a}}]     | 'one'
            from: entry, rules: [{set: x, from: amount, map: {1: a, 1.0: b}}] | 1.0
            from: entry, model: [{name: x, required: true}]                 | requires the field 'x'
            from: entry, model: [{name: amount, type: integer}]             | Give it type integer
            from: entry, model: [{name: x, type: date, format: 'HH:mm'}]    | does not suit
            from: entry, model: [{name: amount}], drop: [amount]            | cannot be dropped
            from: entry, model: missing.yaml                                | does not exist
            """)
    void aWrongDatasetNamesItsLineAndTheFix(String keys, String words) {
        assertWrong("""
                parser:
                  records:
                    - {name: entry, columns: [{is: E}, {name: amount, type: decimal}, {name: tags, repeat: rest}]}
                    - {name: end, occurs: 1, columns: [{is: Z}, {name: n, type: integer}]}
                converter: [{dataset: out, %s}]
                """.formatted(keys), "line 5", words);
    }

    @Test
    void aCountMayNotComeFromAColumnThatIsReadAfterItsList() {
        assertWrong(
                "parser: {header: false, columns: [{name: v, repeat: n}, {name: n, type: integer}]}", "line 1", "'n'");
    }

    @Test
    void anIncomingDirectionMustBeOneOfTheEnumsValues() {
        assertWrong("""
                parser: {columns: [{name: a}, {name: way, type: enum, values: [in, out]}]}
                converter: [{dataset: x, rules: [{set: [s, t], direction: way, incoming: inn, self: a, other: a}]}]
                """, "line 2", "one of in, out");
    }

    @Test
    void anEmptyOrEndlesslyNestedTemplateIsAnError() {
        assertWrong("", "empty");
        assertWrong("output: {}", "'parser' is missing");
        assertWrong("parser: " + "[".repeat(200_000), "nested too deeply");
    }

    @Test
    void aReferenceFileWhoseTemplateIsAbsentNamesItsLine() {
        assertWrong(
                "parser: {columns: [{name: a}]}\nlookups: {codes: {file: codes.csv, template: absent.yaml}}",
                "line 2: the template ",
                "absent.yaml does not exist");
    }
}
