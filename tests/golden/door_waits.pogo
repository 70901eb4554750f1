pogo-replay 2
recording rules=2 ticks=350 finish=0 carrots=0 facing=0 marks=tuned
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=ff4a13175ebc185e ode=bb85c73917633a6b
rules 2
# A door that would come down on the rider waits above its head, and goes on once the way is clear.
level maps/vault.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport 10,-6,0
350 plant
expect shutter.offset.z == 3 at 130
teleport 16,-9,0 at 130
expect shutter.offset.z > 1.7 at 250
expect shutter.vz == 0 at 250
teleport 16,-5,0 at 250
expect shutter.offset.z == 0
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 1 trigger_on trigger:2
event 2 mover_started mover:3
event 121 mover_arrived mover:3
event 131 plant
event 131 trigger_off trigger:2
event 132 mover_started mover:3
event 251 plant
event 331 mover_arrived mover:3
pose rider position 0:0,0,0 1:10,-6,0 130:10,-6,0 131:16,-9,0 250:16,-9,0 251:16,-5,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 5:0,0,0.1 121:0,0,3 132:0,0,2.98 170:0,0,2.03 250:0,0,2.03 331:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:2 on 0:0 1:1 130:1 131:0
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
check all 0 LKjymFZ.CyOKVhXZff;fX-O$XKTnaW/MOM!mLMNVYFrFVcWHozfsGBvNows+vsToabJsSnQ&zELWgJSZfLPpIggy?x+@jNKECsv+hoK.SXHRORj/EQ!jwSbP
check all 40 bef+JBX?x+wWLd+%a;kfCyEM-aJR$LE%kjIHDeUdf$xJk%Bc*EfWQIhmKGy/EI@*.vgLdwFUALjW?Yeu*vpUolS+g@iKZX@o%EWxysz&CI*CjgpnL&GALGZ-
check all 80 $XcNX+All$.fO&H!DjmGU@SS?rFrR%!J%yhw!TMdjBqs%YUj@DaamlqNkMHORdZaKMPfYXxEErqa.HSe%f?CvzTzGTQtViBYTixS&hkBGU!HbogwZpHitHGX
check all 120 Z+BbWbuz;bhdKHKOle!Po+duDjj$v-h!Mik$yDqIsoiqMcZWxJGQkCF%EOuvTkGCmxObc*V%URPFYCyOioqSLvtxJwdMGY;QX%c-QtZvWvt!xkjBfsIprjMh
check all 160 hSJljH-yrWiTdSSY$si+SQTh/TkBLuYwwyFBRvmY@H.*SnUHszRwGGd@AZeeZoEusdV$mMtZdUpReXlBRtW!btGWCf*Lai%lBuf+cjQseqI!imBL/+/fsAaX
check all 200 CkG-n.QKAujUgMEr+q;Nk@%l&jnz-$;-+@atCBZ+sLHbRzEuSNtVnkc$E-$w?vIR@f@IjPstR@Bas!r$rZLPdqUjKbVgzjCWa.wY/VvagrvCHPuBdLvPpaJ?
check all 240 r-H-*Xd;g+gzeju@ESu;.D?L?NPfBKv?HxmbvTuGYsFYCeZNYGVRhqGRIuUu$I-xUygBkv!*zKz.AuD/*ITfOQBpi@+U&%PAaCZcV+eklvyYN!TOsLEc*Nw?
check all 280 E@vPbCtpAC;EFOZrL?DNdu.i&$srEWwiNEScv*Cyz/UwpsigVm%m@LTQ!hJBqjr%-pFDWf&yr?R!ZOoURbblp*LA$lhTr.gjTxa$;bpQGo%!.rqwnoiBhjuM
check all 320 wzzo@tIFMNqDe@YcByUvvE*bs?LkU$GO-N*m?Is&Zi&SNxcy%-W$ppaKDR!aAoJrWuJw@B.PUBYA;tDHFIP-%gExIitRM
check input 0 qbM
check rider 0 mg129p119u
check timing 0 bh129f119&
check grabber 0 A
check race 0 CH129i119h
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F1K118GH9A38B79A79EF
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k-129k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end 64797efe452e4e1c
