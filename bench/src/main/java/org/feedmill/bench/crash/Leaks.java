package org.feedmill.bench.crash;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.bench.live.Folders;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.SftpServer;

/** Looks for the servers' passwords. */
final class Leaks {
    /** Each long word of a password counts, so that one is found also when it is escaped or masked in part. */
    private static final List<String> TELLING_WORDS = Stream.of(SftpServer.PASSWORD, Postgres.PASSWORD)
            .flatMap(Pattern.compile("\\W")::splitAsStream)
            .filter(word -> word.length() >= 5)
            .toList();

    private static final String DUMP_OF_EACH_TABLE = """
            select table_name, query_to_xml(format('select * from %I.%I', table_schema, table_name), true, false, '')
            from information_schema.tables where table_schema not in ('pg_catalog', 'information_schema')
            """;

    private Leaks() {}

    static boolean showsPassword(byte[] content) {
        return TELLING_WORDS.stream().anyMatch(new String(content, ISO_8859_1)::contains);
    }

    /** In a file, or in any file under a folder. */
    static List<String> under(Path path) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Path file : Folders.filesUnder(path)) {
            if (showsPassword(Files.readAllBytes(file))) {
                faults.add(file + " shows a password");
            }
        }
        return faults;
    }

    static List<String> inTables(Connection database) throws SQLException {
        List<String> faults = new ArrayList<>();
        try (Statement statement = database.createStatement();
                ResultSet tables = statement.executeQuery(DUMP_OF_EACH_TABLE)) {
            while (tables.next()) {
                if (showsPassword(tables.getString(2).getBytes(UTF_8))) {
                    faults.add("the table " + tables.getString(1) + " shows a password");
                }
            }
        }
        return faults;
    }
}
