package org.feedmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
    }

    private List<String> places(Command check) {
        assertThat(check.exit()).isEqualTo(2);
        return check.err()
                .lines()
                .map(line -> StringUtils.substringBetween(line, folder + "/", ": "))
                .toList();
    }

    @Test
    void eachMistakeOfATemplateIsToldOnceWithItsLineAndNoneThatOnlyFollowsFromAnother() throws IOException {
        Path template = site.write("t.yaml", """
                tokenizer: {encodng: utf-8}
                parser:
                  columns:
                    - {name: id, type: integr}
                    - {name: day, type: date, format: YYYY-MM-dd}
                    - {name: n, type: integer}
                converter:
                  - dataset: sums
                    rules:
                      - {set: next, expr: id + 1}
                      - {set: twice, expr: nn * 2}
                output: {format: jsn}
                """);

        assertThat(places(Command.run("check", template)))
                .containsExactly(
                        "t.yaml, line 1", "t.yaml, line 4", "t.yaml, line 5", "t.yaml, line 11", "t.yaml, line 12");
    }

    @Test
    void brokenYamlIsToldWithItsLine() throws IOException {
        assertThat(places(Command.run("check", site.write("t.yaml", "parser:\n  columns: [\n\t{name: a}"))))
                .containsExactly("t.yaml, line 3");
    }

    @Test
    void aFolderIsCheckedWithItsSettingsFeedsAndTemplates() throws IOException {
        site.settings("lease: soon")
                .feed("a", "from: file:~/a\nto: file:~/out\nsettel: 1s\nduplicates: maybe", Site.NUMBERS)
                .feed("b", "{from: 'file:~/b', to: 'file:~/out'}", "parser: {colums: []}");

        assertThat(places(Command.run("check", site.routes())))
                .containsExactly(
                        "routes/feedmill.yaml, line 2",
                        "routes/a/feed.yaml, line 3",
                        "routes/a/feed.yaml, line 4",
                        "routes/b/template.yaml, line 1");
    }

    @Test
    void nothingIsStartedOrMade() throws IOException {
        site.feed("to: file:~/out", Site.NUMBERS);

        Command check = Command.run("check", site.routes());

        assertThat(check.exit()).as(check.err()).isZero();
        assertThat(check.out().lines()).hasSize(3).allMatch(line -> line.endsWith(": ok"));
        assertThat(site.names("")).containsExactly("routes");
    }

    @Test
    void aTemplateThatFeedsShareIsToldOfOnce() {
        Command check = Command.run("check", "routes");

        assertThat(check.exit()).as(check.err()).isZero();
        assertThat(check.out()).containsOnlyOnce("calls/template.yaml");
    }

    @Test
    void noPasswordIsPrinted() throws IOException {
        site.feed("to: 'sftp://me@127.0.0.1:1/x?pasword=Walnut7Ibis'", Site.NUMBERS);

        Command check = Command.run("check", site.routes());

        assertThat(places(check)).containsExactly("routes/numbers/feed.yaml, line 3");
        assertThat(check.toString()).doesNotContain("Walnut7Ibis");
    }
}
