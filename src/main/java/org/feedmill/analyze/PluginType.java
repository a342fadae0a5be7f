package org.feedmill.analyze;

import java.util.Collection;
import java.util.List;
import org.feedmill.Type;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.spi.AnalyzerPlugin;
import org.feedmill.spi.BadValueException;
import org.feedmill.spi.Options;
import org.feedmill.spi.Result;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A plug-in's column type. As a {@link ColumnType} it gives its first result, which is for those that have only one. */
public record PluginType(AnalyzerPlugin plugin, Options options, List<Result> results) implements ColumnType {

    /** Reads a cell into a slot for each result, and gives null if all is well. */
    @FunctionalInterface
    public interface Reader {
        @Nullable
        Problem read(Cell cell, Value[] into);
    }

    static PluginType read(AnalyzerPlugin plugin, Section column, Collection<String> otherKeys) {
        Options options = Plugins.options(plugin, column, otherKeys);
        PluginType type =
                new PluginType(plugin, options, Plugins.call(plugin, () -> List.copyOf(plugin.results(options))));
        if (type.results.isEmpty()) {
            throw column.error("the plug-in '" + plugin.name() + "' declares no result.");
        }
        type.reader();
        return type;
    }

    /** A reader for one thread. */
    public Reader reader() {
        AnalyzerPlugin.CellAnalyzer analyzer = Plugins.call(plugin, () -> plugin.create(options));
        return (cell, into) -> {
            try {
                JavaValues.setAll(results, analyzer.analyze(cell.toString()), into);
                return null;
            } catch (BadValueException e) {
                return Problem.badValue(e.expected(), e.advice());
            } catch (RuntimeException | LinkageError e) {
                throw Plugins.failure(plugin, cell.line(), e);
            }
        };
    }

    @Override
    public Type type() {
        return results.get(0).type();
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        Reader reader = reader();
        return (cell, into) -> reader.read(cell, new Value[] {into});
    }

    @Override
    public ColumnType forLiteral(String text) {
        ColumnType plain = ColumnTypes.plain(type()).forLiteral(text);
        boolean isJsonForm = plain.analyzer(new Clues()).read(Cell.of(text), new Value()) == null;
        return isJsonForm ? plain : this;
    }
}
