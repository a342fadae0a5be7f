package org.feedmill.write;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.apache.commons.io.output.BrokenOutputStream;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.junit.jupiter.api.Test;

/** The engine explains an {@link IOException}, and takes anything else for a fault of its own. */
class FullDiskTest {
    @Test
    void errorsThatCannotBeWrittenFailWithTheDisksOwnFault() {
        IOException full = new IOException("No space left on device");
        ErrorWriter errors = new ErrorWriter(new BrokenOutputStream((Throwable) full), "calls.csv");
        ImportError error = new ImportError(2, "id", "x", Stage.PARSE, ErrorCode.BAD_VALUE, "long ".repeat(10_000));

        assertThatThrownBy(() -> errors.write(error)).isSameAs(full);
    }
}
