<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CheckText</name>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>主机名</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>注册表</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Region server</source>
        <translation>RegionServer</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>This address came from ZooKeeper.</source>
        <translation>此地址来自 ZooKeeper。</translation>
    </message>
    <message>
        <source>This address came from the cluster&apos;s registry.</source>
        <translation>此地址来自集群的注册表。</translation>
    </message>
    <message>
        <source>This address came from the master.</source>
        <translation>此地址来自 Master。</translation>
    </message>
    <message>
        <source>Give ZooKeeper&apos;s port, usually 2181, or the master&apos;s, usually 16000.</source>
        <translation>请填写 ZooKeeper 的端口（通常为 2181）或 Master 的端口（通常为 16000）。</translation>
    </message>
    <message>
        <source>The address cannot be used</source>
        <translation>地址无效</translation>
    </message>
    <message>
        <source>Correct it, and test again.</source>
        <translation>请更正后重新测试。</translation>
    </message>
    <message>
        <source>The proxy cannot be used</source>
        <translation>代理不可用</translation>
    </message>
    <message>
        <source>Start the tunnel, for example with ssh -D, or clear the proxy.</source>
        <translation>请启动隧道（例如使用 ssh -D），或清空代理。</translation>
    </message>
    <message>
        <source>The name does not resolve</source>
        <translation>无法解析主机名</translation>
    </message>
    <message>
        <source>Check its spelling, and your DNS or VPN.</source>
        <translation>请检查拼写，以及 DNS 或 VPN。</translation>
    </message>
    <message>
        <source>Add it to the host map, with a name that this machine can reach.</source>
        <translation>请把它加入主机映射，对应到本机可以访问的名称。</translation>
    </message>
    <message>
        <source>Nothing is listening there</source>
        <translation>该端口没有服务在监听</translation>
    </message>
    <message>
        <source>Check the port, and that the service is running.</source>
        <translation>请检查端口，并确认服务正在运行。</translation>
    </message>
    <message>
        <source>The host does not answer</source>
        <translation>主机没有响应</translation>
    </message>
    <message>
        <source>A firewall may be in the way. Try a VPN or a SOCKS5 proxy.</source>
        <translation>可能被防火墙拦截。请尝试 VPN 或 SOCKS5 代理。</translation>
    </message>
    <message>
        <source>The port accepts connections but never answers</source>
        <translation>端口接受连接，但始终没有应答</translation>
    </message>
    <message>
        <source>The service may hang, or a tunnel may lead nowhere.</source>
        <translation>服务可能已卡住，或者隧道没有通向任何地方。</translation>
    </message>
    <message>
        <source>That is a web page&apos;s port</source>
        <translation>这是网页的端口</translation>
    </message>
    <message>
        <source>That is a Thrift gateway&apos;s port</source>
        <translation>这是 Thrift 网关的端口</translation>
    </message>
    <message>
        <source>That port speaks another protocol</source>
        <translation>该端口使用的是其他协议</translation>
    </message>
    <message>
        <source>HBase is not under that znode</source>
        <translation>该 znode 下没有 HBase</translation>
    </message>
    <message>
        <source>End the address with the cluster&apos;s zookeeper.znode.parent.</source>
        <translation>请在地址末尾写上集群的 zookeeper.znode.parent。</translation>
    </message>
    <message>
        <source>No master is running</source>
        <translation>没有正在运行的 Master</translation>
    </message>
    <message>
        <source>Start one, or look in its log for why it stopped.</source>
        <translation>请启动它，或在其日志中查找停止的原因。</translation>
    </message>
    <message>
        <source>hbase:meta is not being served</source>
        <translation>hbase:meta 未上线</translation>
    </message>
    <message>
        <source>Wait if the cluster is starting; otherwise look in the master&apos;s log.</source>
        <translation>如果集群正在启动，请稍候；否则请查看 Master 的日志。</translation>
    </message>
    <message>
        <source>No region server is running</source>
        <translation>没有正在运行的 RegionServer</translation>
    </message>
    <message>
        <source>The cluster requires Kerberos</source>
        <translation>集群要求 Kerberos 认证</translation>
    </message>
    <message>
        <source>The check failed</source>
        <translation>检查未通过</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Take the settings from its hbase-site.xml, or choose Kerberos on the Kerberos tab.</source>
        <translation>请从集群的 hbase-site.xml 读取设置，或在 Kerberos 页选择 Kerberos。</translation>
    </message>
    <message>
        <source>The cluster has no Kerberos</source>
        <translation>集群未启用 Kerberos</translation>
    </message>
    <message>
        <source>Check that it is the one you mean. If so, choose the simple login.</source>
        <translation>请确认这是要连接的集群。如果是，请选择简单登录。</translation>
    </message>
    <message>
        <source>There is no Kerberos ticket</source>
        <translation>没有 Kerberos 票据</translation>
    </message>
    <message>
        <source>Run kinit, or choose a keytab that you can read.</source>
        <translation>请运行 kinit，或选择一个可读的 keytab。</translation>
    </message>
    <message>
        <source>The Kerberos ticket has expired</source>
        <translation>Kerberos 票据已过期</translation>
    </message>
    <message>
        <source>Run kinit again. A ticket from kinit -r 7d is renewed for you.</source>
        <translation>请重新运行 kinit。用 kinit -r 7d 取得的票据会自动续期。</translation>
    </message>
    <message>
        <source>A principal is wrong</source>
        <translation>主体有误</translation>
    </message>
    <message>
        <source>Take the servers&apos; from hbase-site.xml, and yours from klist.</source>
        <translation>服务器的主体见 hbase-site.xml，你的主体见 klist。</translation>
    </message>
    <message>
        <source>The realm is not known</source>
        <translation>未知的领域（realm）</translation>
    </message>
    <message>
        <source>Correct the part after the @, or add the realm to krb5.conf.</source>
        <translation>请更正 @ 之后的部分，或把该领域加入 krb5.conf。</translation>
    </message>
    <message>
        <source>This machine&apos;s clock differs from the KDC&apos;s</source>
        <translation>本机时钟与 KDC 不一致</translation>
    </message>
    <message>
        <source>Set it to within five minutes, and run kinit again.</source>
        <translation>请把误差调到五分钟以内，再重新运行 kinit。</translation>
    </message>
    <message>
        <source>The KDC cannot be reached</source>
        <translation>无法连接 KDC</translation>
    </message>
    <message>
        <source>Check krb5.conf and your VPN. The host map and the proxy do not apply to it.</source>
        <translation>请检查 krb5.conf 和 VPN。主机映射和代理不适用于 KDC。</translation>
    </message>
    <message>
        <source>The protection level does not match</source>
        <translation>保护级别不匹配</translation>
    </message>
    <message>
        <source>Choose one that the server offers, if that is enough for you.</source>
        <translation>如果服务器提供的级别能满足要求，请选择该级别。</translation>
    </message>
    <message>
        <source>The login was refused</source>
        <translation>登录被拒绝</translation>
    </message>
    <message>
        <source>Check the server&apos;s principal and its clock. Its log has the reason.</source>
        <translation>请检查服务器的主体和时钟。原因见其日志。</translation>
    </message>
    <message>
        <source>The cluster requires TLS</source>
        <translation>集群要求 TLS</translation>
    </message>
    <message>
        <source>Take the settings from its hbase-site.xml, or choose TLS on the TLS tab.</source>
        <translation>请从集群的 hbase-site.xml 读取设置，或在 TLS 页选择 TLS。</translation>
    </message>
    <message>
        <source>The cluster does not speak TLS</source>
        <translation>集群未启用 TLS</translation>
    </message>
    <message>
        <source>Check that it is the one you mean. If so, switch TLS off.</source>
        <translation>请确认这是要连接的集群。如果是，请关闭 TLS。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>服务器证书不受信任</translation>
    </message>
    <message>
        <source>Choose the cluster&apos;s authority on the TLS tab, or have an expired certificate replaced.</source>
        <translation>请在 TLS 页选择集群的证书颁发机构；证书若已过期，请更换。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another name</source>
        <translation>服务器证书属于另一个主机名</translation>
    </message>
    <message>
        <source>Use the name in the certificate, with the host map if need be.</source>
        <translation>请使用证书中的主机名，必要时配合主机映射。</translation>
    </message>
    <message>
        <source>The server wants a client certificate that it trusts</source>
        <translation>服务器要求它信任的客户端证书</translation>
    </message>
    <message>
        <source>Choose one for this machine on the TLS tab.</source>
        <translation>请在 TLS 页选择本机的证书。</translation>
    </message>
    <message>
        <source>A file for TLS cannot be used</source>
        <translation>TLS 所需的文件无法使用</translation>
    </message>
    <message>
        <source>Correct it on the TLS tab.</source>
        <translation>请在 TLS 页更正。</translation>
    </message>
    <message>
        <source>The pass is missing or out of date</source>
        <translation>通行证缺失或已失效</translation>
    </message>
    <message>
        <source>Get the current .pass file from whoever shares the sandbox.</source>
        <translation>请向共享沙盒的人索取当前的 .pass 文件。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ConnectionsDialog</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接管理</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>保存并连接</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Delete this connection?</source>
        <translation>删除此连接？</translation>
    </message>
    <message>
        <source>Only the saved profile goes. The cluster and its data are not touched.</source>
        <translation>只删除保存的连接配置，不影响集群及其数据。</translation>
    </message>
    <message>
        <source>Choose an hbase-site.xml or a pass</source>
        <translation>选择 hbase-site.xml 或通行证</translation>
    </message>
    <message>
        <source>Site files and passes (*.xml *.pass)</source>
        <translation>站点配置和通行证 (*.xml *.pass)</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::DoctorView</name>
    <message>
        <source>Connection doctor</source>
        <translation>连接诊断</translation>
    </message>
    <message>
        <source>Test checks each step from the address to every region server, and says what to fix.</source>
        <translation>“测试”会从地址到每台 RegionServer 逐步检查，并指出如何修复。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>连接正常</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Every step that the cluster needs has passed.</source>
        <translation>连接集群所需的每一步都已通过。</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::ProfileForm</name>
    <message>
        <source>Read-only: refuse every change to this cluster</source>
        <translation>只读：拒绝对此集群的任何更改</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>hbase:// with ZooKeeper&apos;s or a master&apos;s host and port, grpc://HOST:PORT, or sandbox:FOLDER.</source>
        <translation>hbase:// 加 ZooKeeper 或 Master 的主机和端口、grpc://主机:端口，或 sandbox:文件夹。</translation>
    </message>
    <message>
        <source>Host map</source>
        <translation>主机映射</translation>
    </message>
    <message>
        <source>Advertised name = reachable name, one a line.</source>
        <translation>集群公布的名称 = 可访问的名称，每行一条。</translation>
    </message>
    <message>
        <source>SOCKS5 proxy</source>
        <translation>SOCKS5 代理</translation>
    </message>
    <message>
        <source>Optional. For a tunnel, as ssh -D makes.</source>
        <translation>可选。用于 ssh -D 等隧道。</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Line %1 of the host map must read NAME = NAME, with a name that no other line maps.</source>
        <translation>主机映射的第 %1 行必须写成“名称 = 名称”，且左侧名称不能与其他行重复。</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件读取…</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Takes the address and the security from an hbase-site.xml or a .pass file</source>
        <translation>从 hbase-site.xml 或 .pass 文件读取地址和安全设置</translation>
    </message>
</context>
<context>
    <name>rowscope::ui::SecurityFields</name>
    <message>
        <source>Pass</source>
        <translation>通行证</translation>
    </message>
    <message>
        <source>The .pass file, for a sandbox on another machine</source>
        <translation>.pass 文件，用于另一台机器上的沙盒</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录方式</translation>
    </message>
    <message>
        <source>Simple: no Kerberos</source>
        <translation>简单登录：不用 Kerberos</translation>
    </message>
    <message>
        <source>Kerberos, or simple if the server has none</source>
        <translation>Kerberos；服务器未启用时用简单登录</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>保护级别</translation>
    </message>
    <message>
        <source>The strongest that the server offers</source>
        <translation>服务器提供的最高级别</translation>
    </message>
    <message>
        <source>Privacy: encrypted</source>
        <translation>隐私：加密</translation>
    </message>
    <message>
        <source>Integrity: signed</source>
        <translation>完整性：签名</translation>
    </message>
    <message>
        <source>Authentication only</source>
        <translation>仅认证</translation>
    </message>
    <message>
        <source>Your principal</source>
        <translation>你的主体</translation>
    </message>
    <message>
        <source>From the ticket or the keytab</source>
        <translation>取自票据或 keytab</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab 文件</translation>
    </message>
    <message>
        <source>None: use the ticket from kinit</source>
        <translation>无：使用 kinit 取得的票据</translation>
    </message>
    <message>
        <source>Region servers&apos; principal</source>
        <translation>RegionServer 的主体</translation>
    </message>
    <message>
        <source>Master&apos;s principal</source>
        <translation>Master 的主体</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Web ports&apos; principal</source>
        <translation>Web 端口的主体</translation>
    </message>
    <message>
        <source>Ticket cache</source>
        <translation>票据缓存</translation>
    </message>
    <message>
        <source>The one that kinit uses</source>
        <translation>kinit 使用的缓存</translation>
    </message>
    <message>
        <source>_HOST stands for the name that each server advertises.</source>
        <translation>_HOST 代表各服务器对外公布的主机名。</translation>
    </message>
    <message>
        <source>HBase&apos;s RPC</source>
        <translation>HBase 的 RPC</translation>
    </message>
    <message>
        <source>No TLS</source>
        <translation>不用 TLS</translation>
    </message>
    <message>
        <source>Web ports</source>
        <translation>Web 端口</translation>
    </message>
    <message>
        <source>Trusted authorities</source>
        <translation>信任的证书颁发机构</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>系统默认</translation>
    </message>
    <message>
        <source>Host name in a server&apos;s certificate</source>
        <translation>服务器证书中的主机名</translation>
    </message>
    <message>
        <source>Must match</source>
        <translation>必须匹配</translation>
    </message>
    <message>
        <source>Is not checked (less safe)</source>
        <translation>不检查（安全性较低）</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>In the certificate&apos;s file</source>
        <translation>在证书文件中</translation>
    </message>
    <message>
        <source>File with their password</source>
        <translation>存放其密码的文件</translation>
    </message>
    <message>
        <source>Files are PEM or PKCS#12. A profile keeps their paths, and never a key or a password.</source>
        <translation>文件格式为 PEM 或 PKCS#12。连接配置只保存路径，从不保存密钥或密码。</translation>
    </message>
    <message>
        <source>Choose a file for: %1</source>
        <translation>选择文件：%1</translation>
    </message>
</context>
</TS>
