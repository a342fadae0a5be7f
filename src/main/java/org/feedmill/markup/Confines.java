package org.feedmill.markup;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.config.Setting;
import org.jspecify.annotations.Nullable;

/** The files that a stylesheet or a schema may read: those in its template's folder, and the one that the template names. */
final class Confines {
    private final Path folder;
    private final Path named;

    Confines(Setting naming) {
        this.folder = naming.folder();
        this.named = naming.pathOfPart().toAbsolutePath();
        if (!Files.isRegularFile(named)) {
            throw naming.error("there is no file " + naming.path() + ".");
        }
    }

    Path named() {
        return named;
    }

    /** The file at a URI that starts from another. Links are followed first. */
    Path admit(String reference, @Nullable String base) throws IOException {
        Path file;
        try {
            URI uri = (base == null ? named.toUri() : new URI(base)).resolve(new URI(reference.replace(" ", "%20")));
            file = "file".equals(uri.getScheme()) && uri.getAuthority() == null
                    ? Path.of(uri).normalize()
                    : null;
        } catch (URISyntaxException | IllegalArgumentException e) {
            file = null;
        }
        if (file != null && Files.exists(file)) {
            Path real = file.toRealPath();
            if (real.startsWith(folder.toRealPath()) || real.equals(named.toRealPath())) {
                return file;
            }
        }
        throw new IOException("'" + reference
                + "' is no file in the template's folder, and nothing else may be read. Put a copy there");
    }
}
