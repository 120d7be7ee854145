<?xml version="1.0" encoding="UTF-8"?>
<!-- The HBase 2.0 client that a common tutorial uses. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>rowscope</groupId>
  <artifactId>referee</artifactId>
  <version>2.0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>com.aliyun.hbase</groupId>
      <artifactId>alihbase-client</artifactId>
      <version>2.0.3</version>
    </dependency>
  </dependencies>
</project>
