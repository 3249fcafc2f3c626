<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS's shared-memory segment holds 0.5 MB, so larger best-effort frames are lost.
     Point FASTRTPS_DEFAULT_PROFILES_FILE at this file for the camera and the monitor. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_frames</transport_id>
      <type>SHM</type>
      <segment_size>67108864</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="large_frames" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>large_frames</transport_id>
      </userTransports>
    </rtps>
  </participant>
</profiles>
