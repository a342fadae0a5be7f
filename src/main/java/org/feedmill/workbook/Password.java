package org.feedmill.workbook;

import java.io.IOException;
import java.security.GeneralSecurityException;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.feedmill.config.Refusal;
import org.jspecify.annotations.Nullable;

/** The template's password, if it has one. No message holds it. */
final class Password {
    /** The format allows no more rounds of hashing, and a file that asks for more could keep a core busy for an hour. */
    private static final int MOST_ROUNDS = 10_000_000;

    private final @Nullable String given;
    private boolean wasNeeded;

    Password(@Nullable String given) {
        this.given = given;
    }

    /** A workbook that is only protected from changes is encrypted too, with a password that all programs know. */
    void unlock(EncryptionInfo info) throws IOException {
        if (info.getVerifier().getSpinCount() > MOST_ROUNDS) {
            throw new IOException("its encryption is not sound");
        }
        try {
            wasNeeded = given != null && info.getDecryptor().verifyPassword(given);
            if (!wasNeeded && !info.getDecryptor().verifyPassword(Decryptor.DEFAULT_PASSWORD)) {
                throw Refusal.badFile(
                        given == null
                                ? "The workbook is encrypted. Set tokenizer.password to its password."
                                : "The password does not open the workbook. Correct tokenizer.password.");
            }
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    /** Null unless it has opened the workbook. */
    @Nullable
    String ifNeeded() {
        return wasNeeded ? given : null;
    }
}
