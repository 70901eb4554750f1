pogo-replay 2
recording rules=2 ticks=282 finish=0 carrots=0 facing=0 marks=tuned
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=9ea13270ba0eb4ea ode=bb85c73917633a6b
rules 2
# A plate that needs 70 kg ignores the 60 kg rider, and takes an 80 kg weight without pinning it.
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

teleport 10,1.5,0
20 plant
expect heavy_plate.on == false
teleport 10,0,0
10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
160 plant
expect heavy_plate.on
expect weight.pinned == false
expect hatch.offset.z == 3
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
event 21 plant
event 31 grab prop:3
event 122 release prop:3
event 136 trigger_on trigger:1
event 137 mover_started mover:2
event 256 mover_arrived mover:2
pose rider position 0:0,0,0 1:10,1.5,0 20:10,1.5,0 21:10,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0 136:0,0,0 256:0,0,3
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:1 on 0:0 135:0 136:1
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25 30:12,0,0.25 34:11.9,0,0.34 41:11.5,0,0.55 47:11.37,0,0.62 59:11.31,0,0.65 63:11.27,0.03,0.65
pose prop:3 position 66:11.14,0.16,0.65 70:10.84,0.46,0.65 76:10.42,0.87,0.65 81:10.19,1.11,0.65 87:10.06,1.24,0.65 105:10,1.3,0.65
pose prop:3 position 123:10,1.3,0.65 134:10,1.3,0.53 145:10,1.3,0.24 282:10,1.3,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 61:1,0,0,0 63:0.997,0,0,0.081 68:0.937,0,0,0.348 75:0.838,0,0,0.546 87:0.748,0,0,0.664 131:0.707,0,0,0.707
pose prop:3 turn 282:0.705,0,0,0.709
pose prop:4 turn 0:1,0,0,0
pose prop:3 held 0:0 30:0 31:1 121:1 122:0
check all 0 LKjASk!Par.%tOez@IDJTH-cqfAe$+Gyr&VttPPWLEJv-L;Oe+vsBBrqUudkX-MGeLCwStAc?HYmxBpWG$QDBA?voTTJgZKjunZhN-OFK@lZwy@;IpRf$zXV
check all 40 dbMilKFIMkN;@z?Jvksslspv!AW+Oh*Myv+G$fptQF@BblbtT;-JC.K/p;.ZwRqwd@RL&&LhbGhxN.hNCVJ+f*$ao-Quz/xiy&*/LTUBn.q;QfxWPWX&mT?!
check all 80 &BL%tDoSWvNKTAvKV&t&TgExXwGFGdEKD?He/JNlNAjkjZMWXI!WwA/qO@eqwjUNmXktBz-JuJ?peCdOpkctA%qerUQwGw.!jfBIitenKRjfMvKTHWn;+ATR
check all 120 ?b*Zf-vdm.XcIoyPycpLUY--K/f?;vjzrf*.J&Rg%jM/G+eWd$!OvWOGjYo&&*n!aFKr@lvCjBTz.ZSM-@PSCAbPByfGySdNaHNYX++cgACdIec!pu$oTdu@
check all 160 md-jXEsvMp?xYOiyh?.nAkRDpzRe-Yyhy/C&pkWXNdHqQgnpSrxP$e?aDWfGIDxiE*iaj@YPXsDlTG;WuwhjAg$Sa;qi%/Gpjal$Axz!H%ctuSASIkE.c;TW
check all 200 YqrS;MY-EOS@.fk;oGbjj;kftpGJ&Aua&ZG%RK.ihM.NIjuGU.hB%djwz$gTuE$G+Ap?Gm&pODpHKEHGw!DYKuSxurG!Y.JIcefexQ&d/R.UNo;czKU*a*kc
check all 240 /Yc/!V$jFkM*Kq*alxlun$g$aQckIr&EahW$UJ%-ADxJ!SrlnEhBmXfLrFivMaFC&b*&uDwFdkBpNe!dVHYY.fRw&ka+fa+%btIjCxpQOoyZeyufULR/YuFT
check all 280 ;LvVO$qBh
check input 0 qbM18*9;*29X59+X
check rider 0 mS19J
check timing 0 bC19@
check grabber 0 A30o30j59A
check race 0 Cd19X
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F136K118GH
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f135b
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A21uTNJ%NGgaJ;Xhw+!xPUvColMJOjbEOL.zDGR/c%M1g+n$wrB!G!rx*samWfIe+J;&kiE/ZTm%ycfwJKRWtNxFM$BkZLEnZmnVBcnI@aqdTow
check prop:3 139 hdOWSsm%lHC/U!A1-nmihgUXYie
check prop:4 0 +%JQlUK*+Gm
end d4815f73703b1c87
