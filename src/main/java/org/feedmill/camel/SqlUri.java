package org.feedmill.camel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.camel.support.ResourceHelper;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.config.Names;
import org.feedmill.ledger.JdbcUrl;
import org.feedmill.sink.Headers;
import org.feedmill.target.SqlSink;
import org.feedmill.target.SqlStatement;
import org.jspecify.annotations.Nullable;

/**
 * A {@code sql:} target, in the form of Camel's SQL component. Feedmill runs it on plain JDBC, since that component commits each
 * batch.
 *
 * @param text the statement as it is written
 * @param dataSource the name of its bean, or empty
 */
record SqlUri(Uri uri, String text, SqlStatement statement, String dataSource) {
    private static final Pattern PARTS = Pattern.compile("sql:(?://)?(.*?)(\\?[a-zA-Z]+=[^']*)?", Pattern.DOTALL);
    private static final List<String> OPTIONS = List.of("dataSource", "batch");

    static SqlUri of(Uri uri) {
        Matcher parts = PARTS.matcher(uri.resolved());
        if (!parts.matches()) {
            throw uri.error("must be written as sql:STATEMENT.");
        }
        String options = Objects.toString(parts.group(2), "");
        new Uri(uri.setting(), options, uri.camel()).allowOnly(OPTIONS);
        String bean = StringUtils.substringBefore(StringUtils.substringAfter(options, "dataSource="), "&");
        String text = load(parts.group(1), uri);
        SqlUri sql = new SqlUri(uri, text, parse(text, uri), bean.replaceFirst("^#(bean:)?", ""));
        if (sql.statement().parameters().isEmpty()) {
            throw uri.error(
                    "has a statement with no parameters. Name fields in it, as in sql:insert into calls (source) values (:#source).");
        }
        return sql;
    }

    private static String load(String statement, Uri uri) {
        if (!statement.matches("(file|classpath):.*")) {
            return statement;
        }
        try (InputStream in = ResourceHelper.resolveMandatoryResourceAsInputStream(uri.camel(), statement)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException _) {
            throw uri.error("has its statement in " + statement + ", which cannot be read.");
        }
    }

    private static SqlStatement parse(String text, Uri uri) {
        try {
            return SqlStatement.parse(text);
        } catch (IllegalArgumentException _) {
            throw uri.error(
                    "has several statements in one URI. Write a list of URIs, which run in their order, in one transaction.");
        }
    }

    String name() {
        return "sql:" + StringUtils.defaultIfEmpty(statement().table(), "database")
                + (dataSource.isEmpty() ? "" : " at #" + dataSource);
    }

    /** The bean that the URI names; else the feed's database; else the only data source that Camel has. */
    SqlSink.Connections connections(@Nullable JdbcUrl database) {
        if (dataSource.isEmpty() && database != null) {
            return database::connect;
        }
        DataSource found = dataSource.isEmpty()
                ? uri.camel().getRegistry().findSingleByType(DataSource.class)
                : uri.camel().getRegistry().lookupByNameAndType(dataSource, DataSource.class);
        if (found == null) {
            throw uri.error(
                    dataSource.isEmpty()
                            ? "has no database. Set 'database' to a JDBC URL, or name a bean with ?dataSource=#NAME."
                            : "names a dataSource that is no bean of that type.");
        }
        return found::getConnection;
    }

    void requireFields(String dataset, Collection<String> fields) {
        List<String> valid =
                Stream.concat(fields.stream(), Headers.OF_RECORDS.stream()).toList();
        for (String parameter : statement().parameters()) {
            if (!valid.contains(parameter)) {
                throw uri.setting()
                        .error("in the statement for '" + dataset + "', " + Names.unknown("field", parameter, valid));
            }
        }
    }
}
