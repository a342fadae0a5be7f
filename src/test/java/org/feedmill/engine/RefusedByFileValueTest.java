package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RefusedByFileValueTest {
    @Property(seed = "1", tries = 50)
    void theRowsAboveTheDataCountHoweverTheFileIsCutUp(@ForAll(supplier = AnyTuning.class) Tuning tuning)
            throws IOException {
        String template = "parser: {fileValues: [{name: n, type: integer, find: 'No (.+)'}], columns: [{name: a}]}";
        byte[] file = "A title\nNo 1E999999\na\nx\n".getBytes(UTF_8);

        assertThat(AnyTuning.assertSameAsWhole(tuning, template, file).get("report.json"))
                .contains("refused")
                .containsPattern("\"skipped\" ?: ?3\\b");
    }
}
