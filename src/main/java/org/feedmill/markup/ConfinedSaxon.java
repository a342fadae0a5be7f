package org.feedmill.markup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.Configuration;
import net.sf.saxon.functions.registry.BuiltInFunctionSet;
import net.sf.saxon.functions.registry.UseWhen30FunctionSet;
import net.sf.saxon.lib.Feature;
import net.sf.saxon.lib.StandardUnparsedTextResolver;
import net.sf.saxon.trans.XPathException;
import org.jspecify.annotations.Nullable;

/** Saxon, set up to read only the files in some confines. */
final class ConfinedSaxon extends Configuration {
    /** These can start a processor with settings of its own, or read a source past any resolver. */
    private static final Set<String> BARRED = Set.of("transform", "load-xquery-module");

    ConfinedSaxon(Confines confines) {
        // This also takes away xsl:result-document, the environment and Java's properties.
        setBooleanProperty(Feature.ALLOW_EXTERNAL_FUNCTIONS, false);
        setConfigurationProperty(Feature.DEFAULT_LANGUAGE, "en");
        setErrorReporterFactory(_ -> _ -> {});
        setResourceResolver(request -> {
            Path file = admit(request.uri != null ? request.uri : request.relativeUri, request.baseUri, confines);
            return new StreamSource(file.toFile());
        });
        setUnparsedTextURIResolver((uri, encoding, config, fallback) -> {
            admit(uri.toString(), null, confines);
            return new StandardUnparsedTextResolver().resolve(uri, encoding, config, fallback);
        });
        setCollectionFinder((_, _) -> {
            throw new XPathException("a stylesheet may not read collections. Name each file");
        });
    }

    private static Path admit(String uri, @Nullable String base, Confines confines) throws XPathException {
        try {
            return confines.admit(uri, base);
        } catch (IOException e) {
            throw new XPathException(e.getMessage());
        }
    }

    @Override
    public BuiltInFunctionSet getXSLTFunctionSet(int version) {
        return withoutBarred(super.getXSLTFunctionSet(version));
    }

    @Override
    public BuiltInFunctionSet getXPathFunctionSet(int version) {
        return withoutBarred(super.getXPathFunctionSet(version));
    }

    @Override
    public synchronized UseWhen30FunctionSet getUseWhenFunctionLibrary(int version) {
        return new UseWhen30FunctionSet(version) {
            @Override
            public @Nullable Entry getFunctionDetails(String name, int arity) {
                return BARRED.contains(name) ? null : super.getFunctionDetails(name, arity);
            }
        };
    }

    private static BuiltInFunctionSet withoutBarred(BuiltInFunctionSet all) {
        return new BuiltInFunctionSet() {
            @Override
            public @Nullable Entry getFunctionDetails(String name, int arity) {
                return BARRED.contains(name) ? null : all.getFunctionDetails(name, arity);
            }
        };
    }
}
