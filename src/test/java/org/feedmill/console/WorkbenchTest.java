package org.feedmill.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What the workbench asks the server. */
@DisabledOnOs(OS.WINDOWS)
class WorkbenchTest {
    private static Site site;
    private static Served served;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        site = new Site(folder).settings(Served.ANY_PORT).feed("to: file:~/out", Site.NUMBERS);
        site.write("private.csv", "n\n4711");
        served = new Served(site);
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    private static String upload(String sample) throws Exception {
        return "api/samples/"
                + Served.json(served.post("api/samples", sample)).get("id").asString();
    }

    private static JsonNode preview(String sample, String template) throws Exception {
        return Served.json(served.post(upload(sample) + "/preview?name=a.csv", template));
    }

    @Test
    void anInferredTemplateShowsThreeStagesAndDeliversNothing() throws Exception {
        String template = Served.json(served.post(upload("n;m\n1,5;a") + "/infer?name=../a.csv", ""))
                .get("template")
                .asString();

        JsonNode stages = preview("n;m\n1,5;a", template);

        assertThat(stages.at("/tokenize/tables/0/rows/1/cells/0").asString()).isEqualTo("1,5");
        assertThat(stages.at("/parse/tables/0/rows/0/cells/0").asString()).isEqualTo("1.5");
        assertThat(stages.at("/convert/tables/0/rows/0/cells/1").asString()).isEqualTo("a");
        assertThat(site.names("out")).isEmpty();
        assertThat(served.json("api/imports").get("imports")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lookups: {other: {file: PATH, template: {parser: {columns: [{name: n}]}}}}\nconverter: [{dataset: d, from: other}]",
                "lookups: {other: {file: PATH, template: PATH}}",
                "converter: [{dataset: d, model: PATH}]",
                "converter: [{dataset: d, model: [transaction, PATH]}]",
                "output: {format: xml, xslt: PATH}",
                "output: {format: xml, xsd: PATH}"
            })
    void aTemplateCannotReadOrProbeTheServersFiles(String part) throws Exception {
        for (String folder : new String[] {"", site.path("") + "/"}) {
            String there = preview("n\n1", Site.NUMBERS + "\n" + part.replace("PATH", folder + "private.csv"))
                    .toString();
            String absent = preview("n\n1", Site.NUMBERS + "\n" + part.replace("PATH", folder + "nothing.csv"))
                    .toString();

            assertThat(there)
                    .contains("\"line\":2")
                    .doesNotContain("4711")
                    .isEqualTo(absent.replace("nothing", "private"));
        }
    }

    @Test
    void aPlaceholderGivesNoneOfTheServersSettings() throws Exception {
        String template =
                "tokenizer: {password: '{{env:PATH}}'}\nparser: {columns: [{name: n, header: '{{env:PATH}}'}]}";

        assertThat(preview("n\n1", template).toString())
                .doesNotContain(System.getenv("PATH").split(":", -1)[0]);
    }

    @Test
    void aTemplateThatTakesAllMemoryEndsOnlyItsOwnRequest() throws Exception {
        String doubling = IntStream.range(0, 32)
                .mapToObj(n -> "{set: x%d, text: '{x%d}{x%2$d}'}".formatted(n + 1, n))
                .collect(Collectors.joining(
                        ", ", "parser: {columns: [{name: x0}]}\nconverter: [{dataset: d, rules: [", "]}]"));

        assertThat(served.post(upload("x0\nabc") + "/preview?name=a.csv", doubling)
                        .body())
                .contains("256 MiB of memory");
        assertThat(preview("n\n1", Site.NUMBERS).has("convert")).isTrue();
    }

    @Test
    void aTemplateThatNeverEndsIsCutOffAndHoldsUpNothingElse() throws Exception {
        String path = upload("who" + ("\n" + "a".repeat(28) + "!").repeat(60)) + "/preview?name=a.csv";
        String endless =
                "limits: {patternSteps: 2000000000}\nparser: {columns: [{name: who, matches: '(\\w+\\s?){1,30}'}]}";
        FutureTask<HttpResponse<String>> answer = new FutureTask<>(() -> served.post(path, endless));
        new Thread(answer).start();

        assertThat(served.get("metrics").statusCode()).isEqualTo(200);
        assertThat(answer).isNotDone();
        assertThat(answer.get().body()).contains("more than 20 seconds");
        assertThat(preview("n\n1", Site.NUMBERS).has("convert")).isTrue();
    }

    @Test
    void onlyTheLatestSamplesAreKept() throws Exception {
        String first = upload("n\n1");
        for (int more = 0; more < 8; more++) {
            upload("n\n2");
        }

        HttpResponse<String> answer = served.post(first + "/infer?name=a.csv", "");

        assertThat(answer.statusCode()).isEqualTo(410);
    }

    @Test
    void aWrongEncodingOrAnOversizedTemplateIsToldOf() throws Exception {
        assertThat(served.post(upload("n\n1") + "/infer?name=a.csv&encoding=latin-99", "")
                        .body())
                .contains("latin-99");
        assertThat(served.post(upload("n\n1") + "/preview?name=a.csv", "#".repeat(300_000))
                        .statusCode())
                .isEqualTo(413);
    }
}
