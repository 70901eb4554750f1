pogo-replay 2
recording rules=2 ticks=252 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=d54ec403474506c3 ode=bb85c73917633a6b
rules 2
# A prop with another tag rests on the pedestal and opens nothing.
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

10 plant yaw=270 pitch=-30
1 grab plant
30 plant
30 plant yaw=180
60 plant yaw=90
1 grab plant
120 plant
expect decoy.y == 1.3 +- 0.1
expect decoy.pinned == false
expect door.offset.z == 0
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
event 11 grab prop:1
event 132 release prop:1
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25 11:0,-1.99,0.26 14:0,-1.9,0.34 21:0,-1.5,0.55 27:0,-1.37,0.62 39:0,-1.31,0.65 43:-0.03,-1.27,0.65
pose prop:1 position 46:-0.16,-1.14,0.65 50:-0.46,-0.84,0.65 56:-0.87,-0.42,0.65 61:-1.11,-0.19,0.65 67:-1.24,-0.06,0.65
pose prop:1 position 72:-1.26,-0.01,0.65 75:-1.19,0.1,0.65 78:-1.02,0.3,0.65 84:-0.56,0.76,0.65 90:-0.23,1.08,0.65 95:-0.09,1.21,0.65
pose prop:1 position 107:-0.01,1.29,0.65 136:0,1.3,0.63 146:0,1.3,0.49 155:0,1.3,0.24 252:0,1.3,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 41:1,0,0,0 43:0.997,0,0,-0.081 48:0.937,0,0,-0.348 55:0.838,0,0,-0.546 67:0.748,0,0,-0.664
pose prop:1 turn 72:0.712,0,0,-0.702 77:0.477,0,0,-0.879 84:0.24,0,0,-0.971 94:0.085,0,0,-0.996 115:0.009,0,0,-1 252:-0.003,0,0,-1
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:1 held 0:0 10:0 11:1 131:1 132:0
check all 0 LKjgOXHkfoCVr/aX@z?M/VfUNk@kFdLVaeU$bpFr@;!zZS/d%/i/ViTHwh@C/D%z@yp;uJ&JvlpeEXL-Qkspn.Q@npIPHujTuQpQlHNIQoP+VtgxTc!$GQi?
check all 40 ZIOCUNeCVI&@dMRUGxqZQIY&ii.keCGzyQkDmApjae?X!-!DQbXo%kz?;HEr%F&-wSgae!qKmrYhNY/?-q%mO*xEq*eJpzLXkzgdnQhumzClqXlumhQue/!p
check all 80 YfA*kiPXLVZKDl?tqAbiIRUkRPTrtRk.Uv$ucfzpHLFhJrFaywYO-Mf.ENbmYkgvWI.%lFvQlGtNpQWkfbHtslx/@&eYxgxEluEVxn%PH;hgSBvgr&l.%Ijy
check all 120 gGeB%L/E.yvbRWiBo%hgw!VxYvjPrYVpHQlq-K*VC-+$Ht$uheqOQNvTW*PEXRN!CvoDU%bLHkOiafxnqmDTNPX!ExNI;+vqlz$$Ouh%%fo$QUu/%d@lVyTD
check all 160 XDyk!kgIT?l&fiIAYeBhtc/cV&kpphQM@Jg;Vlcd%rSVn-JwCo%ty+xTIQli*ZFzRsJh$BRPPCRe+aZ*LhvDTzN?OXuNYY*UNq$EK?Qf?/haPFvosWJ+ynFY
check all 200 J.Z+gS&Y;YQm+PidYM?+acKDFtJTNdziTDAPisYehffGObmrijNktVz-YfNN/.d&!bVREJnLY!@%ZdnVidNMJsWBkKxqzRFsoo!t;ZhaYArkOti-Bz?bpX/O
check all 240 O&x$OORyQcEmY?vfDxjiRlwbevdeGUul-I;M@Qg
check input 0 qvW8sW29b29X59+X
check rider 0 mn
check timing 0 bE
check grabber 0 A10X30V29P59A
check race 0 Cx
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%
check prop:1 0 KtJ1rn/Dg@SX.YwDnz$iVb&hkCFBehQPNzg;ZK?wh.CQ%rYMUpFlQOEC+GUNU/?PBevUSz-ntFD.k$pW?mw*v.w%C&K!IV+CG@1%THM/pFC%jGIfnRvqVO.K
check prop:1 120 yqYPg1%eUsMiEXRtGRg.Ey&n$DfidpmJRhDMkLUFgdax&s%.apRxUC@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end 00e550556d069acf
