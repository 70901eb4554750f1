pogo-replay 2
recording rules=2 ticks=322 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=097af6a2733309ab inputs=1f7f6f8593eb8ad9 ode=bb85c73917633a6b
rules 2
# The puzzle parts work the same in impulse mode.
level maps/vault.map
mode impulse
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
set grip 250
set upright_torque 30000

40 plant
10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
180 plant
expect key.pinned
expect door.offset.z == 3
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
event 51 grab prop:0
event 142 release prop:0
event 181 trigger_on trigger:0
event 182 mover_started mover:0
event 301 mover_arrived mover:0
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 181:0,0,0 301:0,0,3
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:0 on 0:0 180:0 181:1
pose prop:0 position 0:2,0,0.25 50:2,0,0.25 54:1.9,0,0.34 61:1.5,0,0.55 67:1.37,0,0.62 79:1.31,0,0.65 83:1.27,0.03,0.65 86:1.14,0.16,0.65
pose prop:0 position 90:0.84,0.46,0.65 96:0.42,0.87,0.65 101:0.19,1.11,0.65 107:0.06,1.24,0.65 125:0,1.3,0.65 143:0,1.3,0.65
pose prop:0 position 153:0,1.3,0.54 163:0,1.3,0.3 166:0,1.3,0.24 322:0,1.3,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 81:1,0,0,0 83:0.997,0,0,0.081 88:0.937,0,0,0.348 95:0.838,0,0,0.546 107:0.748,0,0,0.664 151:0.707,0,0,0.707
pose prop:0 turn 322:0.705,0,0,0.709
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 50:0 51:1 141:1 142:0
pose prop:0 pinned 0:0 180:0 181:1
check all 0 MPd?x%d%XGl-yTmnNvwVwXkJfDIOV@KT.b&WPl%AMNPAz/K*YAL?gmEIa.PxSXmhOFoCQuQMTa;EPpYIQ*&a@B&k!hEZLi?y.?CYjxgn;fzYIryI@jyBgbr$
check all 40 YZ/tDM.SZXJRM+NCfVr+t-A-MUw/OrX;+y$B%uXVrcMXlKIYnrHbjK&TDSDw.RFL/C;HtDSWVwqV..vUaNOn@JjpOEN;+Bf*l*EjosEd-*L?$txE%VdMdftX
check all 80 r!pmXj$IJWoIfipgCC*&PjcNKjm?gpwNJAlB;kWldd&JdHtBVWYA.Jiubt/Zli.ZtZy!QIQAWW-TqR.GJ.esizKmtw?wbwbkGPVlPWpW!qtl@VLVw&hQnoB.
check all 120 JYbUkKtuCyRYoV+RPiS?-U--jHQYW@ZJW+Zn;SHRYftlFNQZZJ%Wv!qet%MRriODRo+hhTQJGS%xAfYwu&+sLYPvZPr-hQjL$uqsuj&.m-C?MJka+AQ!az/&
check all 160 &;-&kZGZED&&BXYri-IFGJl/baJnGdJpw!/tyXr!!IHrKwUO*O@vY?OAP!zQbUIa?D$XnR+Hx&AeH&&OjiT/xMjEuUoSpfDhJioSQDQdvtg.cQfH%LMp/SaZ
check all 200 uHpytauNx*$LVsQYTscguqDMK;XH+r+yFFzkuSajVlNbOSUqp;Y.@-+KvM!/FVqFzJ?UrsumS/HWPtKVURag+WroEIjsqYd&%!PxtArTyco+&$+G?/UUYsCk
check all 240 y..RSsIpoyf%CIzxisjOZ/h.BF&AQ!Qz?zM!@FgBK-ZOLhpxJbkp!*uUsjM;fUz%HgFlX/fKMbbPwZ&DxikhmCiT.yA+I-eBpYGFSKoIgDhm-@;SLqdC+Oy@
check all 280 L*K-U*C$ymcjdqkpJ-gD/TPPY/A$qw?z;BLPm$nfApIgFq/F;I;C@!$tUck.kRpuKW&SpUoG%tsZKSSBRcjUqv-.jP/pe%P+*kxeIux;tN%UDQpBJ*@xi.qX
check all 320 OTImLm*nQ
check input 0 qbM38*9;*29X59+X
check rider 0 zotG*g+pjlsv@h&o?kbhkSH1@oF*-+YE-riPxlPTLpYiEHNMTNSy.PxSlkilR.aqSF?JZ%tgcA+Vrc?/UsPuP1EB+%A1RyvQBjgK&oA+X$Kih%ZrlJgJa?nz
check rider 120 uCtp1G.JTVuzTlbdejQBp@p%i%IZvX?+!b$YZ1yFVsiWapeXg@GuZcSzCjc&DsOfN$G.pdFxLGBZDn;TijMJ;k?bxo;BjG/eSwYuY.fVMAY.xHD%-nBvoI.v
check rider 240 eRzMow+lX-OcQInt%LwT/pj@vkSHKetdoR/vUjY1M$1ebP+DR-?g%ZfcFA/TusQ1wW%;$.qyo?FlCKMpumw
check timing 0 bKl?YdvX&wDJsCpZip?H-s$ReubRuqZ?YLBVW+C;lQACFmEdCZvWgAy.kgFoQwBe!QjQLNPWqGaBMOVXQmbuQuC-k-k*Ydm+YPiFJ.MKS%hCtJFsOREScj-O
check timing 120 qw%So?VeFCoX%ozUowCFx$xNX%zSY/?k+uSU@pY!?hH!S-.LK;AbnWAlm;yzxdJD/iQkfBTueLuTCiDg+RYepbgO&nfSE.Y@rLr&ceXkhJtUjzaMNDStTub/
check timing 240 rRZI;@ktTm.S$GvDisSOnjLmstFY/&zGUHfhpsKF+hzN;Ceza2+l@gE$%RQmd$N.o@%@kbP@iQSxGrKjeM
check grabber 0 A50dG*GdG*GdG*GdG*GdG*GdG*GdG*GdG*.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.W.X.WA
check race 0 CF
check mover:0 0 F181K118GH
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u164vu3v+iY+D!BnTKf
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%40&wqku?+hVcTXoFEmbyn-lisc@%eJ.;Qtwc!lx-T$rgCqswGhMiFfzMJY1mJIeDiOpI$-1p+cLqWEAv+z-/zx$f-kjPH;/ngGrqDU?OH.hSk
check prop:0 158 PVvW;D$TWaA;rOr+&u$Zcx@s
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end e5f2b4eaeb96404c
