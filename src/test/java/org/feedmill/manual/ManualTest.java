package org.feedmill.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.ErrorCode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the product. docs/architecture.md says how to write an example. */
@DisabledOnOs(OS.WINDOWS)
class ManualTest {
    /** Synopses, commands that need Maven, Docker or a server, and what other tests read for themselves. */
    private static final List<String> NOT_RUN = List.of("text", "sh", "sql", "xml");

    @BeforeAll
    static void buildSoThatNoExampleSaysItDoes() throws Exception {
        assertThat(new ProcessBuilder("./feedmill", "--version")
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start()
                        .waitFor())
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("org.feedmill.manual.Page#all")
    void theExamplesDoWhatThePageSays(Page page, @TempDir Path scratch) throws Exception {
        PageRun run = new PageRun(page, scratch);
        for (Page.Block block : page.blocks()) {
            if (block.language().equals("console")) {
                run.type(block.text());
            } else if (block.file() != null) {
                run.save(block.file(), block.text());
                if (block.language().equals("yaml")) {
                    run.check(block.file());
                }
            } else {
                assertThat(block.language())
                        .as("%s has an example with no file:%n%s", page, block.text())
                        .isIn(NOT_RUN);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("org.feedmill.manual.Page#all")
    void eachLinkLeadsSomewhere(Page page) {
        assertThat(page.links()).allSatisfy(link -> {
            String path = StringUtils.substringBefore(link, '#');
            Path target = path.isEmpty() ? page.file() : page.file().resolveSibling(path);
            assertThat(target).exists();
            if (link.contains("#")) {
                assertThat(new Page(target).anchors()).contains(StringUtils.substringAfter(link, '#'));
            }
        });
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        assertThat(new Page(Path.of("README.md")).links())
                .containsAll(Page.all().stream()
                        .map(Page::toString)
                        .filter(path -> path.startsWith("docs"))
                        .toList());
    }

    @Test
    void everyErrorCodeIsExplained() {
        String errors = new Page(Path.of("docs/errors.md")).text();

        assertThat(ErrorCode.values()).allSatisfy(code -> assertThat(errors).contains("`" + code.label() + "`"));
    }
}
