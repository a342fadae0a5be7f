<?xml version="1.0" encoding="UTF-8"?>
<!-- What is installed: the archive holds it, ./feedmill runs it, and the Docker image has it. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>bin</id>
  <includeBaseDirectory>${archive.hasFolder}</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>src/main/dist</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <exclude>bin/**</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>src/main/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <excludes>
        <exclude>*.cmd</exclude>
      </excludes>
      <fileMode>0755</fileMode>
    </fileSet>
    <!-- cmd.exe misreads a script with bare line feeds. -->
    <fileSet>
      <directory>src/main/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <includes>
        <include>*.cmd</include>
      </includes>
      <lineEnding>crlf</lineEnding>
    </fileSet>
    <fileSet>
      <directory>.</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
        <include>routes/**</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
    </dependencySet>
  </dependencySets>
</assembly>
