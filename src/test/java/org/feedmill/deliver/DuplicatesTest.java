package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.testing.Packed;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicatesTest {
    private static final String TARGETS = "to: file:~/out\nerrors: file:~/errors\nreports: file:~/reports\n";

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder).feed(TARGETS, Site.NUMBERS);
    }

    private String imported(String name, byte[] content) throws IOException {
        site.drop(name, content);
        return site.runOnce().out();
    }

    private String imported(String name, String text) throws IOException {
        return imported(name, text.getBytes(UTF_8));
    }

    @Test
    void theSameBytesUnderAnyNameOrPackingAreKeptAndReportedButNotSent() throws IOException {
        String text = "n\n1\nx\n";
        imported("a.csv", text);
        String first = site.idOf("partial");

        assertThat(imported("b.csv", text)).contains("b.csv: duplicate, 0 accepted, 0 rejected, 3 skipped", first);
        assertThat(imported("c.gz", Packed.gzip(text.getBytes(UTF_8)))).contains("c.gz: duplicate");
        assertThat(imported("d.zip", Packed.zip("old.csv", text, "new.csv", "n\n2", "twin.csv", "n\n2")))
                .contains("old.csv in d.zip: duplicate", "new.csv in d.zip: delivered", "twin.csv in d.zip: duplicate");

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
        assertThat(site.names("errors")).hasSize(2);
        assertThat(site.contents("reports").get(1)).contains("\"status\" : \"duplicate\"", "\"read\" : 3");
        assertThat(site.names("in/.done")).hasSize(4);
    }

    @Test
    void aValueInTheNameMakesAnotherFile() throws IOException {
        site.feed(TARGETS, "parser: {columns: [{name: n}], fileValues: [{name: day, fileName: '_(\\d+)'}]}");
        imported("a_1.csv", "n\n1");

        assertThat(imported("a_2.csv", "n\n1")).contains("a_2.csv: delivered");
        assertThat(imported("b_1.csv", "n\n1")).contains("b_1.csv: duplicate");
    }

    @Test
    void anArchiveOfSheetsThatIsPackedAnewIsTheSame() throws IOException {
        site.feed(TARGETS, "tokenizer: {zip: sheets}\n" + Site.NUMBERS);
        imported("a.zip", Packed.zip("1.csv", "n\n1", "2.csv", "n\n2"));

        assertThat(imported("b.zip", Packed.zip("2.csv", "n\n2", "1.csv", "n\n1")))
                .contains("b.zip: duplicate");
        assertThat(imported("c.zip", Packed.zip("2.csv", "n\n3", "1.csv", "n\n1")))
                .contains("c.zip: delivered");
    }

    @Test
    void aRefusedFileMayComeAgainAndSoMayASnapshot() throws IOException {
        assertThat(imported("a.csv", "m\n1")).contains("refused");
        site.feed(TARGETS, "parser: {columns: [{name: m}]}");
        assertThat(imported("a.csv", "m\n1")).contains("a.csv: delivered");
        site.feed(TARGETS + "duplicates: allow", "parser: {columns: [{name: m}]}");
        assertThat(imported("a.csv", "m\n1")).contains("a.csv: delivered");

        assertThat(site.names("out")).hasSize(2);
    }

    @Test
    void eachFeedHasItsOwnMemory() throws IOException {
        site.feed("other", "{from: 'file:~/in2', to: 'file:~/out', settle: 0s}", Site.NUMBERS)
                .write("in2/a.csv", "n\n1");

        assertThat(imported("a.csv", "n\n1")).contains("[other] a.csv: delivered", "[numbers] a.csv: delivered");
    }
}
