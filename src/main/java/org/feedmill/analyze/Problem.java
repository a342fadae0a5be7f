package org.feedmill.analyze;

import org.feedmill.ErrorCode;

/**
 * What is wrong with a value. It is made once, with the plan, so that a bad cell costs no exception.
 *
 * @param expected completes "Expected ..."
 * @param advice a sentence that says what to do
 */
public record Problem(ErrorCode code, String expected, String advice) {

    public static Problem badValue(String expected, String advice) {
        return new Problem(ErrorCode.BAD_VALUE, expected, advice);
    }

    public String message(String found) {
        return "Expected " + expected + ", but found '" + found + "'. " + advice;
    }
}
