<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS then receives over loopback UDP, and opens no shared-memory port. Those ports are
     shared by all domains, and a process that is killed while it creates one leaves every other
     process that opens it spinning for ever. The tests kill many. -->
<profiles xmlns="http://www.eprosima.com">
  <participant profile_name="udp_only" is_default_profile="true">
    <rtps>
      <listenSocketBufferSize>4194304</listenSocketBufferSize>
      <defaultUnicastLocatorList>
        <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
      </defaultUnicastLocatorList>
    </rtps>
  </participant>
</profiles>
