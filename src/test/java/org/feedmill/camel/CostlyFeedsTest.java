package org.feedmill.camel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the routes folder holds is bounded as a template is. */
class CostlyFeedsTest {
    private static final String LONG_NAME = "a".repeat(60);

    @TempDir
    Path folder;

    @Test
    void deepYamlOfCamelIsAMistakeWithItsLine() throws IOException {
        try (Site site = new Site(folder)) {
            site.write("routes/deep.camel.yaml", "[".repeat(100_000));

            Command run = site.runOnce();

            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("deep.camel.yaml, line 1", "over 500 levels");
        }
    }

    @Test
    void aPatternOfManyStarsPicksItsTemplate() throws IOException {
        try (Site site = new Site(folder)) {
            site.feed("to: file:~/out\ntemplate: {'" + "*a".repeat(25) + "*b': template.yaml}", Site.NUMBERS);
            site.drop(LONG_NAME, "n\n1\n");
            site.drop(LONG_NAME + "B", "n\n2\n");

            assertThat(site.runOnce().out()).contains(LONG_NAME + ": refused", LONG_NAME + "B: delivered");
        }
    }

    @Test
    void anIncludeThatBacktracksIsNamed() throws IOException {
        try (Site site = new Site(folder)) {
            site.feed("numbers", "from: file:~/in?include=(.*a){25}b\nto: file:~/out\nsettle: 0s", Site.NUMBERS);
            site.drop(LONG_NAME, "n\n1\n");

            Command run = site.runOnce();

            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.err()).contains("(.*a){25}b takes too long on the name " + LONG_NAME);
        }
    }
}
