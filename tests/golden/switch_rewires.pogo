pogo-replay 2
recording rules=2 ticks=402 finish=0 carrots=0 facing=0 marks=tuned
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=d013a611cf62cc5e ode=bb85c73917633a6b
rules 2
# Entering a switch points the pedestal at the gate: the door shuts, and the gate opens at 1.5 m/s.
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

10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
300 plant
expect door.offset.z == 3 at 272
teleport -8,-8,0 at 272
expect events.rewired == 1
expect door.offset.z == 0
expect gate.vz == 1.5 +- 0.000001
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
event 11 grab prop:0
event 102 release prop:0
event 141 trigger_on trigger:0
event 142 mover_started mover:0
event 261 mover_arrived mover:0
event 273 rewired trigger:0
event 273 mover_started mover:0
event 273 mover_started mover:1
event 273 plant
event 392 mover_arrived mover:0
pose rider position 0:0,0,0 272:0,0,0 273:-8,-8,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 141:0,0,0 261:0,0,3 273:0,0,2.98 392:0,0,0
pose mover:1 offset 0:0,0,0 272:0,0,0 402:0,0,1.63
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:0 on 0:0 140:0 141:1
pose prop:0 position 0:2,0,0.25 11:1.99,0,0.26 14:1.9,0,0.34 21:1.5,0,0.55 27:1.37,0,0.62 39:1.31,0,0.65 43:1.27,0.03,0.65
pose prop:0 position 46:1.14,0.16,0.65 50:0.84,0.46,0.65 56:0.42,0.87,0.65 61:0.19,1.11,0.65 67:0.06,1.24,0.65 85:0,1.3,0.65
pose prop:0 position 103:0,1.3,0.65 114:0,1.3,0.53 125:0,1.3,0.24 402:0,1.3,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 41:1,0,0,0 43:0.997,0,0,0.081 48:0.937,0,0,0.348 55:0.838,0,0,0.546 67:0.748,0,0,0.664 111:0.707,0,0,0.707
pose prop:0 turn 402:0.705,0,0,0.709
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 10:0 11:1 101:1 102:0
pose prop:0 pinned 0:0 140:0 141:1
check all 0 LKjjwEE@CzWUwrBLxjVHgzhfCO&&-C/w?pvMKdHLqUjOKQCTjmYlC$iirJNLM$;@N@d%DNxk-;rzN@b&/sfDQlbPzE&Q?IxjQft&%KsgE/kV+cfFXStr@Xne
check all 40 mQPqTXdSa$pUsHozz!lFEBLXLUQxb$izDsZKYIPaNa.lrMD$;XTGvpjoBd%;$vuOW-ZIwgN$HeOg-NC-qwoO*ELrTkAhcw;aVZ/$Ec%Jth;*NIYLtEY?;vZy
check all 80 Q&NnIqIJNThObeQO;kdmPNkCACyp$dkn;RQ&wLOo!rWXwTt?kc$myO!uZchH.YOWlhgq%VP%wn!J%VLPpdfd;-mmgSP+deeEjYLvweMRbyDYkIkTQRTaz?cb
check all 120 ZphND$gpgcKfHCM*tEvzRYb/qR%yNmVOJInG@K-oS.xdMNX-?G$YjO%SZLl/v+y*t&OrEDxhrflPWHaU-@hQT;eF;zh%zIeQQFkjMylOlNgMWJS?K/DzQJjz
check all 160 AH!leadnkn/SD$D.ZhVUmJoorrXangTQ;ZlO;hq?VRF.-tMZEea$Bxe/lwrNtx%w*$u-Qm.?!lfKs+LDELdbm&BAlOfny/OvGuvXP!DAeOR%QYeTZWoQYsIv
check all 200 t/NtRSrVyzXrmsAoH/E*vXGT@EzZ?XdAIBhqgALZnO+m*jMLTQ/jsNYuNVEu.XAkFJlqZWngNPIoWGBUIlg**.Em+yv!siRnXAFJjuYHiLXlEd%PB;oe;E+f
check all 240 n/n@e&TkJ+GvvdYkIV;diNpZ-bULyKNQv*DXfkrvMHznqwf+FdOTyUSqB!IIPLM.O%tnpiKrmCPCY+w!fXEODSsAEOuxdQNX.ZAMqVEVoBfXkHMHNrOimSag
check all 280 ?J$$/EWan&bHoxo-WdTZKGeoy.IqAJ&NXu/aq*JlptXZ.DWsW-h;bUwqncs/i&@G+KC?PztVSg&TA;BsBiTembwo&MUHmoYnL?!GrVKaDaLdmyUnkPE;@RRu
check all 320 dm@bAgWk$CkPqlIkeN?/SjjMAc!lCHBYWzjw$NEFe;RhRWPpXGaVOeGHz$Geb@++xmgsINw&DKd*fiOjU%yaxhnD-c*/kaMHwTCYoPq!;aXkskuaPuW&?o!h
check all 360 TFCkg%I$j%/YhhjO!kFL/+%QgnbMPedKE&iUuOvBu$ZqobDUoOAdST$//ELSuWJKpOSmy@m$clu-DuRSWik!zyCwAjHvE@s;YJvVKKWbgxSs@LJN-fdPZJEh
check all 400 H*ZxONSCk
check input 0 qG*8;*29X59+X
check rider 0 mn271h
check timing 0 bE271!
check grabber 0 A10W30R59A
check race 0 Cx271v
check mover:0 0 F141K118GH10A118EF
check mover:1 0 F272K
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u124vu3v+iY+D!BnTKF131a
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%UwZwCfe?!x-uGXmNYdtody@OS;K&ID$Mev*p1MbxBfqh+CIAYB%dFCTiepeIbR?w&v@WLd-wfc?C/Qul%EvsVftJCAHNV&v.D@ro+UuQtMHD1V
check prop:0 121 aYwvU?CpRsPjENmdHi.jX
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end 1f2e51e39b17d2e2
