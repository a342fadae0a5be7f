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
        assertWrong("parser: " + "[".repeat(20_000), "nested too deeply");
    }
}
