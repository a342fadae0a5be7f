package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A running feed whose template is edited. */
class ChangedTemplateTest {
    private static final String TEMPLATE = "routes/numbers/template.yaml";
    private static final String AS_TEXT = "parser: {columns: [{name: n}]}";

    private Site site;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        site = new Site(folder).feed("to: file:~/out", Site.NUMBERS);
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    private String importOf(int number) throws IOException {
        int before = site.heard.reports.size();
        site.drop(number + ".csv", "n\n" + number);
        site.heard.awaitImport(before + 1);
        return site.contents("out").get(before).strip();
    }

    @Test
    void theNextFileIsImportedWithIt() throws IOException {
        site.start();
        assertThat(importOf(1)).isEqualTo("{\"n\":1}");

        site.write(TEMPLATE, AS_TEXT);

        assertThat(importOf(2)).isEqualTo("{\"n\":\"2\"}");
        assertThat(site.heard.notes).containsOnlyOnce("[numbers] Has taken up its changed template");
    }

    @Test
    void aWrongOrMissingOneIsToldOfAndTheOldOneKeptUntilItIsMended() throws IOException {
        site.start();

        site.write(TEMPLATE, "parser:\n  colums: []");
        assertThat(site.heard.awaitFailure("keeps the one that it had")).contains("line 2", "colums");
        assertThat(importOf(1)).isEqualTo("{\"n\":1}");

        Files.delete(site.path(TEMPLATE));
        assertThat(importOf(2)).isEqualTo("{\"n\":2}");

        site.write(TEMPLATE, AS_TEXT);
        assertThat(importOf(3)).isEqualTo("{\"n\":\"3\"}");
        assertThat(site.heard.failures).hasSize(2);
    }

    @Test
    void oneWhoseDatasetsHaveNoTargetIsWrong() throws IOException {
        site.feed("to: {rows: 'file:~/out'}", Site.NUMBERS).start();

        site.write(TEMPLATE, Site.NUMBERS + "\nconverter: [{dataset: other}]");

        assertThat(importOf(1)).isEqualTo("{\"n\":1}");
        assertThat(site.heard.awaitFailure("keeps the one that it had")).contains("rows");
    }

    @Test
    void aFileThatItNamesIsWatchedToo() throws IOException {
        site.write("routes/numbers/model.yaml", "fields: [{name: n}]");
        site.write(TEMPLATE, Site.NUMBERS + "\nconverter: [{dataset: rows, model: model.yaml}]");
        site.start();

        site.write("routes/numbers/model.yaml", "fields: [{name: n}, {name: note}]");

        assertThat(importOf(1)).contains("\"note\":null");
    }

    @Test
    void aFileThatIsConvertedAlreadyGoesToEachTargetAsItWas() throws IOException {
        site.feed("to: ['file:~/out', 'file:~/second']", Site.NUMBERS);
        site.heard.onceAt("converted", feed -> {
            FileUtils.deleteDirectory(site.path("second").toFile());
            site.write("second", "a file where the folder should be");
        });
        site.start();
        site.drop("1.csv", "n\n1");
        site.heard.awaitFailure("1.csv");

        site.write(TEMPLATE, AS_TEXT + "\noutput: {format: csv}");
        Site.eventually().until(() -> site.heard.notes.contains("[numbers] Has taken up its changed template"));
        Files.delete(site.path("second"));

        site.heard.awaitImport(1);
        assertThat(site.contents("second")).isEqualTo(site.contents("out")).containsExactly("{\"n\":1}\n");
    }
}
