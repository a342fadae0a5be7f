package org.feedmill.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.feedmill.camel.StageRoutes.raw;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.builder.Builder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.file.remote.RemoteFile;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.feedmill.DatasetRow;
import org.feedmill.Datasets;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.RawRow;
import org.feedmill.RawRows;
import org.feedmill.RefusedFileException;
import org.feedmill.camel.StageRoutes.Seen;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StageEndpointsTest {
    private static final String TEXT = "city,n\nŁódź,1\nKraków,x\nGdańsk,3\n";
    private static final byte[] BYTES = TEXT.getBytes(Charset.forName("windows-1250"));

    @TempDir
    Path folder;

    private StageRoutes routes;
    private final List<Object> pieces = new CopyOnWriteArrayList<>();
    private final Processor collect =
            exchange -> pieces.add(exchange.getMessage().getBody());

    @BeforeEach
    void start() throws Exception {
        routes = StageRoutes.of(folder, """
                tokenizer: {encoding: windows-1250}
                parser: {columns: [{name: city}, {name: n, type: integer}]}
                """);
    }

    @AfterEach
    void stop() {
        routes.close();
    }

    @Test
    void takesAFileInEveryForm() throws Exception {
        Path file = Files.write(folder.resolve("cities.csv"), BYTES);

        for (Object body : List.of(
                file,
                file.toFile(),
                BYTES,
                new ByteArrayInputStream(BYTES),
                TEXT,
                remote(BYTES),
                remote(new ByteArrayInputStream(BYTES)),
                remote(file.toFile()))) {
            assertThat(routes.run(body, "convert").column("city")).containsExactly("Łódź", "Gdańsk");
        }
        assertThatThrownBy(() -> routes.run(42, "convert")).hasMessageContaining("the body is a java.lang.Integer");
        assertThatThrownBy(() -> routes.run("city,n\n北京,1\n", "convert")).hasMessageContaining("windows-1250, lacks");
    }

    /** As Camel's SFTP consumer gives it: with its bytes, its stream, or its download. */
    private static RemoteFile<String> remote(Object content) {
        RemoteFile<String> file = new RemoteFile<>();
        file.setFile("an entry of a listing");
        file.setBody(content);
        return file;
    }

    @Test
    void aYamlRouteSplitsTheRowsOfAFileInAFolder() throws Exception {
        Files.write(Files.createDirectories(folder.resolve("inbox/march")).resolve("cities.csv"), BYTES);
        routes.camel.getRegistry().bind("collect", (Processor)
                exchange -> pieces.add(exchange.getMessage().getHeader("FeedmillFileName") + " "
                        + exchange.getMessage().getHeader("FeedmillStatus") + " "
                        + exchange.getMessage().getBody(DatasetRow.class).values()));

        PluginHelper.getRoutesLoader(routes.camel)
                .loadRoutes(ResourceHelper.fromString("stages.camel.yaml", """
                - route:
                    from:
                      uri: file:%s?recursive=true&initialDelay=0
                      steps:
                        - to: %s
                        - to: %s
                        - to: %s
                        - split:
                            simple: ${body}
                            streaming: true
                            steps:
                              - process: {ref: collect}
                """.formatted(
                        folder.resolve("inbox"), routes.uri("tokenize"), routes.uri("parse"), routes.uri("convert"))));

        await().untilAsserted(() -> assertThat(pieces)
                .containsExactly("cities.csv partial {city=Łódź, n=1}", "cities.csv partial {city=Gdańsk, n=3}"));
    }

    @Test
    void rawRowsSplitAndHaveNoVerdictYet() throws Exception {
        String start = routes.add(route -> route.to(routes.uri("tokenize"))
                .split(Builder.body())
                .streaming()
                .process(collect));

        Exchange done = routes.send(start, "cities.csv", BYTES);

        assertThat(pieces).hasSize(4).contains(new RawRow(2, "Łódź,1", List.of("Łódź", "1")));
        assertThat(done.getMessage().getHeaders())
                .containsKey("FeedmillImportId")
                .doesNotContainKey("FeedmillStatus");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tokenize", "parse", "convert"})
    void aRefusedFileFailsARouteThatOnlySplits(String stage) throws Exception {
        String start = routes.add(route ->
                route.to(routes.uri(stage)).split(Builder.body()).streaming().process(collect));

        Exchange done = routes.send(start, "cut.csv", undecodable());

        assertThat(done.getException(RefusedFileException.class)).hasMessageStartingWith("cut.csv was refused. ");
        assertThat(done.getMessage().getHeader("FeedmillStatus")).isEqualTo("refused");
        assertThat(pieces).isEmpty();
    }

    @Test
    void aRefusalReachesTheEndOfAChainWithItsErrors() throws Exception {
        Seen seen = routes.run(undecodable(), "tokenize", "parse", "convert");

        assertThat(seen.errors()).map(ImportError::code).containsExactly(ErrorCode.BAD_ENCODING);
    }

    private static byte[] undecodable() {
        byte[] bytes = "city,n\na,1\n?,2\n".getBytes(UTF_8);
        bytes[11] = (byte) 0x81;
        return bytes;
    }

    @Test
    void temporaryFilesLastUntilSedaIsDoneWithTheExchange() throws Exception {
        CompletableFuture<Boolean> senderIsDone = new CompletableFuture<>();
        CompletableFuture<Seen> seen = new CompletableFuture<>();
        RouteBuilder.addRoutes(
                routes.camel,
                builder -> builder.from("seda:later")
                        .process(exchange -> senderIsDone.get(10, SECONDS))
                        .to(routes.uri("convert"))
                        .process(exchange -> seen.complete(StageRoutes.see(exchange))));
        Path file = Files.write(folder.resolve("cities.csv"), BYTES);

        Exchange sent =
                routes.send(routes.add(route -> route.to(routes.uri("parse")).to("seda:later")), "cities.csv", file);
        Path temporary = sent.getMessage()
                .getHeader("FeedmillRejects", Path.class)
                .getParent()
                .getParent();
        Files.delete(file);
        assertThat(temporary).exists();
        senderIsDone.complete(true);

        assertThat(seen.get(10, SECONDS).column("n")).containsExactly(1L, 3L);
        assertThat(seen.get().report().importId()).isEqualTo(sent.getMessage().getHeader("FeedmillImportId"));
        await().untilAsserted(() -> assertThat(temporary).doesNotExist());
    }

    @Test
    void temporaryFilesGoWhenTheExchangeFails() throws Exception {
        String start =
                routes.add(route -> route.to(routes.uri("parse")).throwException(new IllegalStateException("down")));

        Exchange failed = routes.send(start, "cities.csv", BYTES);

        assertThat(failed.getMessage()
                        .getHeader("FeedmillRejects", Path.class)
                        .getParent()
                        .getParent())
                .doesNotExist();
    }

    @Test
    void branchesDoNotSeeEachOthersChanges() throws Exception {
        Processor count =
                exchange -> pieces.add(StageRoutes.see(exchange).rows().size());
        String some = routes.add(route -> route.process(raw(rows -> rows.limit(2)))
                .to(routes.uri("convert"))
                .process(count));
        String all = routes.add(route -> route.to(routes.uri("convert")).process(count));

        routes.send(
                routes.add(route -> route.to(routes.uri("tokenize")).multicast().to(some, all)), "cities.csv", BYTES);

        assertThat(pieces).containsExactly(1, 2);
    }

    @Test
    void aSpentIteratorDoesNotPassForAFileWithNoRows() throws Exception {
        String convert = routes.uri("convert");
        String start = routes.add(route -> route.to(routes.uri("parse"))
                .process(StageRoutes.typed(Stream::iterator))
                .multicast()
                .to(convert, convert));

        assertThat(routes.send(start, "cities.csv", BYTES).getException()).hasMessageContaining("has read already");
    }

    @Test
    void aWrongTemplateOrUriFailsAtStart() throws Exception {
        Path wrong =
                Files.writeString(folder.resolve("wrong.yaml"), "parser:\n  columns:\n    - {name: a, type: dat}\n");

        assertThatThrownBy(() -> routes.add(route -> route.to("feedmill:tokenize?template=" + wrong)))
                .rootCause()
                .hasMessageContaining("wrong.yaml, line 3");
        assertThatThrownBy(() -> routes.add(route -> route.to("feedmill:parse")))
                .rootCause()
                .hasMessageContaining("needs the option 'template'");
        assertThatThrownBy(() -> routes.add(route -> route.to(routes.uri("prase"))))
                .rootCause()
                .hasMessageContaining("'parse'");
    }

    @Test
    void rowsMustComeFromAnEarlierStageWithTheSameTemplate() throws Exception {
        Path other = Files.writeString(folder.resolve("other.yaml"), "parser: {columns: [{name: city}]}");
        String mixed = routes.add(route -> route.to(routes.uri("tokenize")).to("feedmill:parse?template=" + other));

        assertThat(routes.send(mixed, "cities.csv", BYTES).getException()).hasMessageContaining("the same template");
        assertThatThrownBy(() -> routes.run(BYTES, "convert", "parse"))
                .hasMessageContaining("come from feedmill:convert");
        assertThatThrownBy(() -> routes.run(Stream.of(), "parse")).hasMessageContaining("through no stage");
    }

    @Test
    void theExampleOfTheManualRuns() throws Exception {
        routes.camel.addRoutes(new RouteBuilder() {
            @Override
            public void configure() {
                from("direct:calls").process(collect);
                String template = "?template=routes/calls/template.yaml";

                from("direct:bills")
                        .to("feedmill:tokenize" + template)
                        .setBody(exchange -> exchange.getMessage().getBody(RawRows.class).stream()
                                .map(row -> row.cells().contains("free") ? row.withCell(7, "0,00") : row))
                        .to("feedmill:parse" + template)
                        .setBody(exchange -> exchange.getMessage().getBody(Datasets.class).stream()
                                .filter(row -> "sms".equals(row.get("kind", String.class))))
                        .to("feedmill:convert" + template)
                        .split(body())
                        .streaming()
                        .to("direct:calls");
            }
        });

        routes.camel.createProducerTemplate().sendBody("direct:bills", Path.of("routes/calls/sample.csv"));

        assertThat(pieces)
                .map(row -> String.valueOf(((DatasetRow) row).values().get("amount")))
                .containsExactly("0.15", "0.00");
    }
}
