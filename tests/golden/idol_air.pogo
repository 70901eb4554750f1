pogo-replay 2
recording rules=2 ticks=433 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=1b33dbbd1ffb509e inputs=5fdcb5d306a8e864 ode=bb85c73917633a6b
rules 2
# With the star, a release at the apex adds another 5 m.
level maps/fair.map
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
set grip 250
set upright_torque 30000

teleport 20,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
1
96 charge
85
expect player.z > 9.6
expect player.z < 10.2

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:4
event 252 bounce power meter=1
event 349 bounce power meter=1 combo=1
pose rider position 0:0,0,0 1:20,40,0 251:20,40,0 261:20,40,1.11 271:20,40,2.08 281:20,40,2.91 290:20,40,3.54 300:20,40,4.11
pose rider position 310:20,40,4.54 321:20,40,4.85 331:20,40,4.99 342:20,40,4.98 348:20,40,4.9 358:20,40,6.01 369:20,40,7.07
pose rider position 380:20,40,7.96 390:20,40,8.62 400:20,40,9.15 411:20,40,9.57 422:20,40,9.82 433:20,40,9.9
pose rider meter 0:0 151:0 248:1 251:1 252:0 348:1 349:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2 60:21.5,40,0.2 64:21.49,40,0.29 68:21.49,40,0.52 74:21.5,40,1.01 78:21.5,40,1.21 84:21.5,40,1.34
pose prop:4 position 101:21.5,40,1.4 251:21.5,40,1.4 260:21.5,40,2.41 271:21.5,40,3.49 282:21.5,40,4.39 292:21.5,40,5.07
pose prop:4 position 303:21.5,40,5.66 313:21.5,40,6.04 323:21.5,40,6.29 333:21.5,40,6.4 343:21.5,40,6.37 349:21.5,40,6.29
pose prop:4 position 356:21.5,40,7.16 365:21.5,40,8.1 375:21.5,40,8.98 386:21.5,40,9.78 396:21.5,40,10.36 406:21.5,40,10.8
pose prop:4 position 416:21.5,40,11.11 427:21.5,40,11.28 433:21.5,40,11.3
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:4 held 0:0 60:0 61:1
pose rider spent 0:0 348:0 349:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:3 turn 433:0.1532,0,0,0.9882
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 433:162.4
check all 0 @us/LXFN!leJ/%S?Kma&i.HA!hb$DAcwzmaheyeLk@VJO!h+DRfrbS%e/FsJfZvg-Qlv$WNTsKmRox&zUiXxpZ%UaF?$RuuImQUS&L.yUsPCTwB&xGPeSiaO
check all 40 DmlLwMJwI$%Kkx!%rX&G.nD$h!m!rIRlccl.WOdO%++UHzBVAy%eMTtPM$uenwcnNLH;;i*%JQjPHmT%BPIX?mqic+ymtYCSBL;l&&@N*g%qQEmfqte@OML%
check all 80 rs+lONYSR%EjjAFKXhdAOg&yWPqW$Qkc;mVBTGjenCX*!joZ+cJ@qdStbSgU.$EitwkD;QnbHk@FMpkDqq-I*PQNUAsbc;$!X*Ou%CZCklO%puUxQ@R+yCnm
check all 120 ?rStfmLyLuaZqXYxr+bZFaN$+QOR.zjYIk*x/SfP-oOY$c$OYHhvdqsMrdZGOkZEPHzqGyxj?QRQ$vwmqMxPTLU&ozN!&TBRGLZ.ZeiUvcaVVe@hAXjnISkm
check all 160 b+B%wb!.vLrthdBx$hzyT$;UcNBDu?/%?MXX$VhqkEPqV*oxp*xJE+mvxh-o&VlL$zyXFypE/ZxC?+uRPj%DnaWgEOQXuLDz@Iq+iacvjFLDAESNueeIc;oG
check all 200 Mz+MpFYAOH-oJjCpNhrkNEgDjuqRp@gZqkFKy&Tf!!;RyllXHQXNT-Br&USf@zGXg*XS*AVggsVCSn*n?OztayqE.mpQk&dRZx@bSIMavbdmfqb.WmYzq&ge
check all 240 vryiLqaiomWHPYs+L+EZbL!&XeiCKVUvSd-b&nPPLjXbXfu@p@ZAnJu%;VwJf/oaRJCJCHetxVvTyNn?qv/mG+!QsojyOyMKgFZKeICiI.!JGFWYmdPGAHhh
check all 280 -TogaS?M?MveHxVao@.S/l*GxAiILZPbK&vJKkc;.tqZbrJSPcMqT&ihvzd*Uj;!.s+XUAghquI-**BB$rajXkqY;yZxihI&nc?zoToHpYS;KfCo*hTrZV+/
check all 320 CH?!;s%?-oJP;obIf-!Zo.jxxkO!rJJv+jIjsKJb?m+gd+G*oldBzkPb.Dn$vJu-E+@d/t;VS%cSqdrc-qgQripK@DbLYf+Dj/nzVBljN%Qc/Ot/.HpmiwuM
check all 360 EAnRd/IvwEOa/CObHjUXmE+bhahyVxzCmalTasl+fs?Ou@xuM.eiykiRsvxLcB-qZUEu..PjGQAq+wmojzyyVeoTxqxnHSRRo&DP!&KnJ!v;*OPmYSXG;zIz
check all 400 PqXwMOHDowZtrsyqHTH*djPBXSYy*CQY$kuX!lJFCa.NO@oHVhwiHJkExBE*q/gLLAP?d+JvTnfhEqvppoQOgSrMIojACDJgd;Ce*e
check input 0 qbM58;M89Ip98q&O94q
check rider 0 mi59!190OaLijS/s1zs;awxJFxnSrO@TjxS/&Q+T-zAZs%1@BaF?TLOCdTmTex+MdMeiPxslHVltGA@*hKBNHJGyA;HgX-*UBXJdz$qteX.BSZ+JseMROiAE
check rider 364 $cgN$.MelWBGOeIZjp@hlKjxhN&oWAbNFprKZCBhbCMTytVMg*vDA!HamM-H?QAmhDRXE*
check timing 0 bi150FcQYbiMjcC@l!y1XcA!UtUqb@zEwleSQfRBdiZ&q?!1Im@j!SwE+RQjZK-bRDMvEL!uU*vZXDezxokt!bEXDFNo@Goe!eZ*r4RPyagvqD;ZLyqgcd%-
check timing 270 fjgm;weGCwxT!JalejDiGSey-TjHgNVGtG*CK+@R.CQUchQbd%FLb.Qtf!nBntofhmCtwyWqgiX@;qag
check grabber 0 A60O-189fdG;aGAxa@qkpnjP+xT;VI.Xb&TzXvn;YsxkraCTu%LndyToYb*.JYiSLV/m%idM%-zFpnacfAHj1eJ*XGDij?zDumIoIjxtWuhmy;LuUmpwmV/@
check grabber 364 *noXLokdNeRXPMJeryVfMZxoMRoQM*.XOYbc.JC.aLVXm%+l$%-!FpNncY*Hj1ew*MZDij
check race 0 C!
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I50;F-1nJcN1t/DQ.XCX*$seZM;HwbXhEq-pXWqD;VBVnwuI/*/GHmLFS+*pUiljiYFaPVhkzWgz?loGiL?YCRVDakLsjmabaMiqiPlWlKQTQs
check prop:4 168 %wHTr!HxsoiJn.QvJouvDxnR@w!*dSPtJr@lPQGWJTvdFM!ym-Qj?IdBneONyDJm$KXMG1M%VRjTr@gkAYRNl%wmDf/r@!p/.GYFdGJM$qHECraU@HGp$Kct
check prop:4 288 zMUYZ-H.gu@Obju@ok/VZ/;UGhCezePIX.mNgxVP%buL;&Q1JYb$N*QVi%ANKCsHUiSU@?-+ShlmC?ZcOjqwxKOjTvgx*kYizgv.a.&Bx-YWxWYLqcLz?xuC
check prop:4 408 uQJfUoYq&ro1AnGJjYKFyiXEk!
check prop:5 0 Gp/Ue*uR*CG
end 95d64f464ca7de65
