package org.feedmill.expression;

import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.FunctionDictionaryIfc;
import com.ezylang.evalex.config.MapBasedOperatorDictionary;
import com.ezylang.evalex.config.OperatorDictionaryIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.functions.AbstractFunction;
import com.ezylang.evalex.functions.FunctionIfc;
import com.ezylang.evalex.functions.FunctionParameter;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.operators.arithmetic.InfixMultiplicationOperator;
import com.ezylang.evalex.operators.arithmetic.InfixPlusOperator;
import com.ezylang.evalex.operators.arithmetic.PrefixMinusOperator;
import com.ezylang.evalex.operators.booleans.InfixAndOperator;
import com.ezylang.evalex.operators.booleans.InfixEqualsOperator;
import com.ezylang.evalex.operators.booleans.InfixLessOperator;
import com.ezylang.evalex.operators.booleans.InfixOrOperator;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.ShuntingYardConverter;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Tokenizer;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.value.Value;

/** Parses with EvalEx. Its evaluator is never used, since it mixes types quietly: its operators only lend their precedence. */
final class SyntaxReader {
    private static final int DEEPEST = 200;
    /** An aggregate's condition is compiled several times, and so is each inside it. */
    private static final int DEEPEST_CONDITION = 8;

    private static final Pattern BACKSLASH = Pattern.compile("(\\\\['\"\\\\nrt])|(\\\\)");
    private static final ExpressionConfiguration GRAMMAR = ExpressionConfiguration.builder()
            .operatorDictionary(operators())
            .functionDictionary(new AnyFunction())
            .defaultConstants(Map.of())
            .zoneId(ZoneOffset.UTC)
            .arraysAllowed(false)
            .implicitMultiplicationAllowed(false)
            .singleQuoteStringLiteralsAllowed(true)
            .build();

    private final ExpressionText source;

    private SyntaxReader(ExpressionText source) {
        this.source = source;
    }

    static Syntax read(ExpressionText source) {
        // A backslash that escapes nothing is itself, so that a pattern can be written as it is elsewhere.
        String text = BACKSLASH.matcher(source.text()).replaceAll("$1$2$2");
        try {
            List<Token> tokens = new Tokenizer(text, GRAMMAR).parse();
            requireOrder(tokens);
            return new SyntaxReader(source)
                    .translate(new ShuntingYardConverter(text, tokens, GRAMMAR).toAbstractSyntaxTree(), 0, 0);
        } catch (ParseException e) {
            throw source.error(
                    "it cannot be read: " + String.valueOf(e.getMessage()).replace("brace", "bracket")
                            + ". Text stands in apostrophes, and the operators are + - * / % = != < <= > >= and or.");
        }
    }

    private static OperatorDictionaryIfc operators() {
        OperatorDictionaryIfc operators = new MapBasedOperatorDictionary();
        Map<String, OperatorIfc> models = Map.of(
                "* / %", new InfixMultiplicationOperator(),
                "+ -", new InfixPlusOperator(),
                "-", new PrefixMinusOperator(),
                "< <= > >=", new InfixLessOperator(),
                "= !=", new InfixEqualsOperator(),
                "and", new InfixAndOperator(),
                "or", new InfixOrOperator(),
                "where", new Where());
        models.forEach(
                (signs, model) -> List.of(signs.split(" ", -1)).forEach(sign -> operators.addOperator(sign, model)));
        return operators;
    }

    /** EvalEx would take {@code f(a b)} and {@code f((a, b))} for {@code f(a, b)}. */
    private static void requireOrder(List<Token> tokens) throws ParseException {
        Deque<Boolean> bracketsOfCalls = new ArrayDeque<>();
        boolean afterValue = false;
        Token.TokenType previous = null;
        for (Token token : tokens) {
            boolean fits = switch (token.getType()) {
                case INFIX_OPERATOR, STRUCTURE_SEPARATOR -> afterValue;
                case COMMA -> afterValue && Boolean.TRUE.equals(bracketsOfCalls.peek());
                case BRACE_CLOSE -> (bracketsOfCalls.pop() && previous == Token.TokenType.BRACE_OPEN) || afterValue;
                default -> !afterValue;
            };
            if (!fits) {
                throw new ParseException(token, "'" + token.getValue() + "' is out of place");
            }
            if (token.getType() == Token.TokenType.BRACE_OPEN) {
                bracketsOfCalls.push(previous == Token.TokenType.FUNCTION);
            }
            previous = token.getType();
            afterValue = switch (previous) {
                case BRACE_CLOSE, NUMBER_LITERAL, STRING_LITERAL, VARIABLE_OR_CONSTANT -> true;
                default -> false;
            };
        }
        if (!afterValue) {
            throw new ParseException("", "a value is missing at its end");
        }
    }

    private Syntax translate(ASTNode node, int depth, int conditionsAround) {
        if (depth > DEEPEST) {
            throw source.error("it is nested more than " + DEEPEST + " deep. Split it into several rules.");
        }
        String word = node.getToken().getValue();
        boolean isCondition = node.getToken().getOperatorDefinition() instanceof Where;
        int conditions = conditionsAround + (isCondition ? 1 : 0);
        if (conditions > DEEPEST_CONDITION) {
            throw source.error(
                    "'where' is nested more than " + DEEPEST_CONDITION + " deep. Split it into several rules.");
        }
        List<Syntax> operands = node.getParameters().stream()
                .map(operand -> translate(operand, depth + 1, conditions))
                .toList();
        return switch (node.getToken().getType()) {
            case NUMBER_LITERAL -> number(word);
            case STRING_LITERAL -> new Syntax.Literal(Expression.text(word));
            case VARIABLE_OR_CONSTANT -> word(word);
            case STRUCTURE_SEPARATOR -> dotted(operands);
            case FUNCTION -> new Syntax.Call(word, operands);
            default -> new Syntax.Call(word.toLowerCase(Locale.ROOT), operands);
        };
    }

    private Syntax number(String digits) {
        if (!digits.matches("[0-9]*\\.?[0-9]+")) {
            throw source.error("write the number '" + digits + "' in plain digits, such as 1500 or 0.25.");
        }
        Value value = new Value();
        value.setDecimal(new BigDecimal(digits));
        return new Syntax.Literal(Expression.constant(digits.contains(".") ? Type.DECIMAL : Type.INTEGER, value));
    }

    private static Syntax word(String word) {
        return switch (word) {
            case "true", "false" -> new Syntax.Literal(Expression.truth(word.equals("true")));
            case "null" -> new Syntax.Literal(Expression.NULL);
            default -> new Syntax.Name(null, word);
        };
    }

    private Syntax dotted(List<Syntax> parts) {
        if (parts.get(0) instanceof Syntax.Name record
                && record.record() == null
                && parts.get(1) instanceof Syntax.Name column
                && column.record() == null) {
            return new Syntax.Name(record.column(), column.column());
        }
        throw source.error("a dot stands only between a record and its column, as in batch.company.");
    }

    @com.ezylang.evalex.operators.InfixOperator(precedence = OperatorIfc.OPERATOR_PRECEDENCE_OR - 1)
    private static final class Where extends InfixOrOperator {}

    /** Lets any call through, so that the compiler can name the nearest function. */
    @FunctionParameter(name = "arguments", isVarArg = true)
    private static final class AnyFunction extends AbstractFunction implements FunctionDictionaryIfc {
        @Override
        public FunctionIfc getFunction(String name) {
            return this;
        }

        @Override
        public void addFunction(String name, FunctionIfc function) {
            throw new UnsupportedOperationException();
        }

        @Override
        public EvaluationValue evaluate(
                com.ezylang.evalex.Expression expression, Token token, EvaluationValue... arguments) {
            throw new UnsupportedOperationException();
        }
    }
}
