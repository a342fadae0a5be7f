@echo off
rem Runs Feedmill. JAVA_OPTS reaches the JVM, and FEEDMILL_PLUGINS is a class path of plug-ins.
setlocal DisableDelayedExpansion

for %%F in ("%~dp0..") do set "home_folder=%%~fF"

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
rem A program that is not found would end with status 3 or 9009, and 3 means a partial import.
if defined JAVA_HOME if not exist "%java%.exe" goto no_java
for %%J in (java.exe) do if not defined JAVA_HOME if "%%~$PATH:J"=="" goto no_java

set "classes=%home_folder%\lib\*;%home_folder%\plugins\*"
if defined FEEDMILL_PLUGINS set "classes=%classes%;%FEEDMILL_PLUGINS%"

"%java%" "@%home_folder%\lib\jvm.options" "-Dfeedmill.examples=%home_folder%\routes" %JAVA_OPTS% -cp "%classes%" org.feedmill.cli.Main %*
exit /b %errorlevel%

:no_java
echo feedmill: Java 25 or later is needed. Install it, or set JAVA_HOME. 1>&2
exit /b 1
