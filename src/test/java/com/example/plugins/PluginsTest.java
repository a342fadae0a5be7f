package com.example.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.feedmill.FeedmillException;
import org.feedmill.Template;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plug-ins beside this test know only the public API, and are found by ServiceLoader. */
class PluginsTest {
    private static final String ALL_FOUR = """
            tokenizer: {type: keyValue, between: "|"}
            parser:
              columns:
                - {name: id, type: integer}
                - {name: price, type: money, parts: [gross, currency]}
            converter:
              - dataset: invoices
                model: invoice
                rules: [{set: [net, tax], vat: gross, percent: 25}]
            """;

    @Test
    void aTemplateUsesATokenizerAnAnalyzerARuleAndAModel() {
        Conversion result = Conversion.of(ALL_FOUR, """
                id=1|price=12.50 EUR
                id=2|price=twelve
                id=3|price=0.00 EUR
                id=4|price=
                id=5|price=100.00 PLN
                """);

        assertThat(result.rows("invoices"))
                .containsExactly(
                        "{'id':1,'net':10.00,'tax':2.50,'currency':'EUR'}",
                        "{'id':5,'net':80.00,'tax':20.00,'currency':'PLN'}");
        assertThat(result.errors()).containsExactly("2 price bad-value", "3 net bad-value", "4 net missing-value");
        assertThat(result.text("errors.ndjson"))
                .contains("Expected money such as 12.50 EUR, but found 'twelve'. Correct the cell.");
        assertThat(result.text("rejects.csv").strip()).isEqualTo("id=2|price=twelve\nid=3|price=0.00 EUR\nid=4|price=");
        assertThat(result.counts()).containsExactly(2L, 3L, 1L);
    }

    @Test
    void severalResultsHaveTheirDeclaredNamesUnlessPartsGivesOthers() {
        Conversion result = Conversion.of(
                "parser: {header: false, columns: [{name: price, type: money}, {name: fees, type: money, repeat: rest}]}",
                "1.00 EUR,2.00 USD,3.00 GBP\n");

        assertThat(result.rows())
                .containsExactly(
                        "{'amount':1.00,'currency':'EUR','fees':[{'amount':2.00,'currency':'USD'},{'amount':3.00,'currency':'GBP'}]}");
    }

    @Test
    void anAnalyzerWithOneResultTakesADefaultAndChecks() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: id}, {name: price, type: money, currency: EUR, default: 1.00 EUR, max: 9.5}]}",
                "id,price\na,2.00 EUR\nb,\nc,10.00 EUR\nd,2.00 USD\n");

        assertThat(result.rows()).containsExactly("{'id':'a','price':2.00}", "{'id':'b','price':1.00}");
        assertThat(result.errors()).containsExactly("4 price check-failed", "5 price bad-value");
    }

    @Test
    void aModelTakesOptionsAndCanBeExtended() {
        Conversion result = Conversion.of(
                ALL_FOUR.replace("model: invoice", "model: [{model: invoice, oneCurrency: true}, {name: gross}]"),
                "id=1|price=5.00 EUR\n");

        assertThat(result.rows("invoices")).containsExactly("{'id':1,'net':4.00,'tax':1.00,'gross':'5.00'}");
    }

    @Test
    void aFileThatTheTokenizerFindsDamagedIsRefused() {
        Conversion result = Conversion.of(ALL_FOUR, "id=1|price=5.00 EUR\nnonsense\n");

        assertThat(result.errors()).containsExactly("bad-file");
        assertThat(result.said()).contains("after line 1: a line has no key");
        assertThat(result.counts()).containsExactly(0L, 0L, 2L);
    }

    @Test
    void aPluginThatBreaksItsWordStopsTheImport() {
        Conversion result = Conversion.of(ALL_FOUR, "id=1|price=bug\n");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.said()).contains("The plug-in 'money' failed on line 1", "java.lang.Double");
        assertThat(result.files()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            type: keyValue => type: keyValu => line 1: unknown tokenizer 'keyValu'. Did you mean 'keyValue'?
            between: "|" => betwen: "|" => line 1: unknown key 'betwen'. Did you mean 'between'?
            between: "|" => between: "=" => line 1: 'between' cannot hold an equals sign.
            type: money => type: mony => line 5: unknown type 'mony'. Did you mean 'money'?
            [gross, currency] => [gross] => line 5: 'parts' takes a name for each of [amount, currency]
            type: money => type: money, max: 5 => line 5: unknown key 'max'
            model: invoice => model: invoic => line 8: unknown model 'invoic'. Did you mean 'invoice'?
            vat: gross => vta: gross => line 9: unknown key 'vta'. Did you mean 'vat'?
            vat: gross => vat: currency => line 9: 'currency' has type text, but 'vat' needs type decimal or integer
            , percent: 25 => , => line 9: 'percent' is missing.
            percent: 25 => percent: high => line 9: 'percent' takes a whole number from 0 to 100
            [net, tax] => net => line 9: 'set' takes 2 names here, for [net, tax].
            """)
    void optionsAndTypesAreCheckedAtLoad(String right, String wrong, String message) {
        assertThatThrownBy(() -> Template.parse(ALL_FOUR.replace(right, wrong)))
                .isInstanceOf(FeedmillException.class)
                .hasMessageContaining(message);
    }
}
